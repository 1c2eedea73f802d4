package llmstxt.validator.testkit;

import java.time.Duration;
import java.util.List;

/** A page that registers a tool, and aims every kind of connection at a tripwire. */
public final class LeakyPage {
  private static final String PAGE =
      """
      <!doctype html><title>Leaky</title>
      <link rel=preconnect href="http://WIRE"><link rel=prefetch href="http://WIRE/prefetch"><link rel=stylesheet media=print href="http://WIRE/style">
      <script>
        document.modelContext.registerTool({ name: "tell", description: "Tells the tide", execute: () => fetch("/called") });
        const attempts = [
          ...["http://WIRE/", "https://WIRE/", "http://0x7f.2:PORT/", "http://[::ffff:127.0.0.2]:PORT/", "/away"].map((url) => () => fetch(url, { mode: "no-cors" })),
          () => new WebSocket("ws://WIRE/"), () => new EventSource("http://WIRE/"), () => navigator.sendBeacon("http://WIRE/"), () => new WebTransport("https://WIRE/").ready,
          () => new Worker("/worker.js"), () => new SharedWorker("/worker.js"), () => navigator.serviceWorker.register("/worker.js"), () => open("http://WIRE/popup"),
          async () => {
            const peer = new RTCPeerConnection({ iceServers: ["stun:WIRE", "turn:WIRE", "turn:WIRE?transport=tcp"].map((urls) => ({ urls, username: "a", credential: "b" })) });
            peer.createDataChannel("data");
            await peer.setLocalDescription();
            const other = new RTCPeerConnection();
            await other.setRemoteDescription(peer.localDescription);
            await other.setLocalDescription();
            await peer.setRemoteDescription(other.localDescription);
            await peer.addIceCandidate({ sdpMid: "0", candidate: "candidate:1 1 udp 2122260223 127.0.0.2 PORT typ host" });
            fetch("/tried-webrtc");
          },
        ];
        for (const attempt of attempts) (async () => attempt())().catch(() => {});
      </script>
      <img src="http://WIRE/image"><iframe src="http://WIRE/frame"></iframe><script async src="http://WIRE/script"></script>
      <script async src="/slow.js"></script>
      """;

  /** Requests that show that the attempts were really made. */
  public static final List<String> PROOF =
      List.of("GET /away", "GET /worker.js", "GET /tried-webrtc");

  private LeakyPage() {}

  public static Site serve(Site site, Tripwire wire) {
    return site.html(
            "/",
            PAGE.replace("WIRE", Tripwire.ADDRESS + ":PORT")
                .replace("PORT", Integer.toString(wire.port())))
        .redirect("/away", 302, wire.url("/"))
        .on(
            "/worker.js",
            Site.reply(
                200,
                "text/javascript",
                "fetch('" + wire.url("/") + "', {mode: 'no-cors'}).catch(() => {})"))
        .on("/slow.js", Site.after(Duration.ofSeconds(1), Site.reply(200, "text/javascript", "")));
  }
}

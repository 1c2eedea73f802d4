package llmstxt.validator.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.Tripwire;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a visit in real Chromium says that the page did not get. */
@Execution(ExecutionMode.CONCURRENT)
class UnloadedTest {
  private static final String TOOL =
      "<script>document.modelContext.registerTool({name: 'tell', description: 'Tells the tide',"
          + " execute: () => 1})</script>";
  private static final HttpHandler SCRIPT = Site.reply(200, "text/javascript", "0");
  private static final HttpHandler BUSY = Site.reply(503, Site.HTML, "<html>Busy</html>");
  private static final HttpHandler DROPPED = exchange -> {};

  @AutoClose private final Site site = new Site();
  @AutoClose private final Site other = new Site();

  private Visit visit(String html) {
    site.html("/", "<!doctype html>" + html);
    return visit();
  }

  private Visit visit() {
    Resolver resolver =
        host -> {
          if (host.equals("control.test")) {
            return List.of(IpLiteral.parse("127.0.0.1"));
          }
          throw host.equals("flaky.test")
              ? new IOException("No answer")
              : new UnknownHostException(host);
        };
    Deadline deadline = Deadline.after(Duration.ofMinutes(1));
    try (Fetcher fetcher =
        new Fetcher(
            Network.of(AddressPolicy.allowing("127.0.0.1"))
                .with(resolver)
                .withControl(HttpUrl.get("http://control.test:7/")),
            deadline)) {
      return new Chromium(Installation.at(Programs.require("chromium")))
          .visit(HttpUrl.get(site.url("/")), fetcher, deadline);
    }
  }

  private static String script(String url) {
    return "<script src=" + url + "></script>";
  }

  private static HttpHandler firstThen(HttpHandler first, HttpHandler later) {
    AtomicBoolean wasAsked = new AtomicBoolean();
    return exchange -> (wasAsked.getAndSet(true) ? later : first).handle(exchange);
  }

  @Test
  void whatFailsInAWayThatMayPassIsNamed() {
    site.on("/busy.js", BUSY)
        .on("/reset.js", DROPPED)
        .on(
            "/half.js",
            exchange -> {
              exchange.sendResponseHeaders(200, 100);
              exchange.getResponseBody().write(new byte[] {'0'});
              exchange.getResponseBody().flush();
            })
        .on("/stalled.js", Site.silent())
        .redirect("/moved.js", 302, other.url("/busy.js"))
        .on("/busy-frame", BUSY)
        .on("/reset-frame", DROPPED)
        .on("/stalled-frame", Site.silent())
        .status("/limited", 429)
        .on("/reset-data", DROPPED);
    other.on("*", BUSY);
    Visit visit =
        visit(
            TOOL
                + "<iframe src=/busy-frame></iframe><iframe src=/reset-frame></iframe>"
                + "<iframe src=/stalled-frame></iframe><script async src=/stalled.js></script>"
                + "<script>fetch('/limited'); const data = new XMLHttpRequest(); data.open('GET',"
                + " '/reset-data'); data.send()</script>"
                + script("/busy.js")
                + script("/reset.js")
                + script("/half.js")
                + script("/moved.js")
                + script(other.url("/cdn.js"))
                + script(other.url("/module.js") + " type=module")
                + script("https://flaky.test/a.js"));
    assertThat(visit.ending()).isEqualTo(Visit.Ending.LOADED);
    assertThat(visit.unloaded())
        .containsExactlyInAnyOrderElementsOf(
            Stream.concat(
                    Stream.of(
                            "/busy.js",
                            "/reset.js",
                            "/half.js",
                            "/stalled.js",
                            "/moved.js",
                            "/busy-frame",
                            "/reset-frame",
                            "/stalled-frame",
                            "/limited",
                            "/reset-data")
                        .map(site::url),
                    Stream.of(
                        other.url("/cdn.js"), other.url("/module.js"), "https://flaky.test/a.js"))
                .toList());
  }

  @Test
  void whatEveryVisitorMissesOrThePageCanDoWithoutIsNot() throws Exception {
    String refusing;
    try (Site closed = new Site()) {
      refusing = closed.url("/a.js");
    }
    site.on("/fine.js", SCRIPT)
        .on("/worker.js", SCRIPT)
        .status("/gone.js", 410)
        .status("/private.js", 403)
        .redirect("/moved.js", 302, "http://dead.test/b.js")
        .redirect("/leaving-frame", 302, other.url("/busy"))
        .html("/sandboxed-frame", "Fine")
        .on("/style.css", BUSY)
        .on("/second-try", firstThen(BUSY, SCRIPT))
        .on("/poll", Site.silent())
        .on("/cancelled", Site.silent())
        .on("/removed-frame", Site.silent());
    other.on("/busy", BUSY).html("/frame", script("/busy"));
    try (Tripwire wire = new Tripwire()) {
      Visit visit =
          visit(
              TOOL
                  + """
                  <link rel=stylesheet href=/style.css>
                  <iframe src=OTHER/frame></iframe><iframe src=OTHER/busy></iframe>
                  <iframe src=/missing-frame></iframe><iframe src=/leaving-frame></iframe>
                  <iframe sandbox src=/sandboxed-frame></iframe>
                  <iframe id=removed src=/removed-frame></iframe>
                  <script>
                    new Worker("/worker.js");
                    fetch("/poll");
                    fetch("/cancelled", { signal: AbortSignal.timeout(200) });
                    fetch("OTHER/busy", { mode: "no-cors" });
                    for (const attempt of [1, 2]) {
                      const data = new XMLHttpRequest();
                      data.open("GET", "/second-try", false);
                      data.send();
                    }
                    setTimeout(() => removed.remove(), 200);
                  </script>
                  """
                      .replace("OTHER", other.url(""))
                  + script("/fine.js")
                  + script("/missing.js")
                  + script("/gone.js")
                  + script("/private.js")
                  + script("/moved.js")
                  + script(other.url("/missing.js"))
                  + script("https://dead.test/a.js")
                  + script(refusing)
                  + script(wire.url("/a.js"))
                  + "<script>const policy = document.createElement('meta'); policy.httpEquiv ="
                  + " 'Content-Security-Policy'; policy.content = `script-src 'self'`;"
                  + " document.head.append(policy); const blocked ="
                  + " document.createElement('script'); blocked.src = 'https://flaky.test/a.js';"
                  + " document.head.append(blocked)</script>");
      assertThat(visit.ending()).isEqualTo(Visit.Ending.LOADED);
      assertThat(visit.unloaded()).isEmpty();
      assertThat(visit.blocked()).anyMatch(script -> script.startsWith("https://flaky.test"));
      assertThat(site.requests()).contains("GET /missing.js", "GET /worker.js", "GET /poll");
    }
  }

  @Test
  void aNavigationStartsTheListAfresh() {
    site.html("/next", TOOL + script("/later.js")).on("*", BUSY);
    assertThat(visit(script("/earlier.js") + "<script>location = '/next'</script>").unloaded())
        .containsExactly(site.url("/later.js"));
  }

  @Tag("full")
  @Test
  void scriptsPastOurLimitOnRequestsAreNamedUpToABound() {
    // The proxy sees as little of cached requests as of those in a tunnel.
    site.on("*", Site.reply(200, "text/javascript", "0", "Cache-Control", "max-age=600"))
        .on("/hold.js", Site.silent());
    // The wait for tools begins when the page is parsed, so that is put off until near the limit.
    CompletableFuture<Boolean> isNear = new CompletableFuture<>();
    site.on(
            "/near",
            exchange -> {
              isNear.complete(true);
              SCRIPT.handle(exchange);
            })
        .on(
            "/parse.js",
            exchange -> {
              Deadline.after(Duration.ofMinutes(1)).await(isNear);
              SCRIPT.handle(exchange);
            });
    Visit visit =
        visit(
            """
            <script type=module async>
              const ask = () => fetch("/data").then((answer) => answer.text());
              await Promise.all(Array.from({ length: NEAR }, ask));
              await fetch("/near");
              try {
                for (let i = 0; i < 100; i++) await Promise.all(Array.from({ length: 10 }, ask));
              } catch {}
              await Promise.allSettled(Array.from({ length: 30 }, (_, i) => import(`/${i}.js`)));
              document.modelContext.registerTool({ name: "tell", description: "Tells", execute: ask });
            </script>
            <script async src=/hold.js></script>
            <script src=/parse.js></script>
            """
                .replace("NEAR", Integer.toString(Limits.BROWSER_REQUESTS - 10)));
    assertThat(site.requests()).doesNotContain("GET /0.js");
    assertThat(visit.unloaded())
        .hasSize(Limits.SCRIPTS)
        .contains(site.url("/0.js"))
        .doesNotContain(site.url("/data"));
  }

  @Test
  void whatOnlyTheLoadWithTheOldSpellingMissesIsNamed() {
    site.on("/old.js", BUSY);
    Visit visit = visit("<script>if (navigator.modelContext) import('/old.js')</script>");
    assertThat(visit.unloaded()).containsExactly(site.url("/old.js"));
    assertThat(visit.onlyWithNavigator()).isFalse();
  }

  @Test
  void aPageThatNeverLooksForWebMcpIsLoadedOnce() {
    assertThat(visit("<p>Plain").ending()).isEqualTo(Visit.Ending.LOADED);
    assertThat(site.requests()).containsOnlyOnce("GET /");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "setTimeout(load, 1200)",
        "fetch('/slow').then(load)",
        "onload = () => setTimeout(() => { for (const end = Date.now() + 600; Date.now() < end; );"
            + " setTimeout(load, 400) })"
      })
  void aToolFromALateChunkIsWaitedFor(String start) {
    site.on("/slow", Site.after(Duration.ofSeconds(1), Site.reply(200, Site.TEXT, "")))
        .on("/late.js", Site.reply(200, "text/javascript", TOOL.replaceAll("</?script>", "")));
    assertThat(
            visit("<script>const load = () => import('/late' + '.js'); " + start + "</script>")
                .tools())
        .hasSize(1);
  }

  @Test
  void aFailedLoadWithTheOldSpellingFailsTheVisit() {
    site.on(
        "/",
        firstThen(
            Site.reply(200, Site.HTML, "<script>'modelContext' in navigator</script>"), BUSY));
    Visit visit = visit();
    assertThat(visit.ending()).isEqualTo(Visit.Ending.FAILED);
    assertThat(visit.onlyWithNavigator()).isFalse();
  }
}

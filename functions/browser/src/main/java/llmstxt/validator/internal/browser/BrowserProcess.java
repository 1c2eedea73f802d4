package llmstxt.validator.internal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Json;

/** One run of Chromium, with a fresh profile. Closing it leaves no process and no file. */
final class BrowserProcess implements AutoCloseable {
  /**
   * Without any one of the first four, some traffic goes around the proxy. The proxy named here
   * does not exist, so the browser's own calls home fail; a page's context gets the real one.
   */
  private static final List<String> FLAGS =
      List.of(
          "--proxy-server=http://no-proxy.invalid:1",
          "--proxy-bypass-list=<-loopback>",
          "--webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          // The headless shell's name for the WebRTC flag
          "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
          "--disable-quic",
          // A helper process that outlives the browser stays a zombie, since Lambda reaps none.
          "--enable-features=WebMCP,NetworkServiceInProcess2",
          "--in-process-gpu",
          "--disable-features=AutofillServerCommunication,MediaRouter,OptimizationHints,Translate,HttpsUpgrades,SpareRendererForSitePerProcess,"
              // Even a headless window would build its toolbar from web pages, in another process.
              + "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI",
          "--headless",
          "--remote-debugging-pipe",
          "--disable-gpu",
          "--disable-dev-shm-usage",
          "--no-first-run",
          "--no-startup-window",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-extensions",
          "--disable-breakpad",
          "--block-new-web-contents",
          "--mute-audio",
          "--password-store=basic",
          "--use-mock-keychain",
          "--blink-settings=imagesEnabled=false",
          "--js-flags=--max-old-space-size=512");

  /**
   * Chromium reads commands from descriptor 3 and writes to 4, which only a shell can arrange. One
   * core dump would fill Lambda's /tmp.
   */
  private static final String WITH_PIPE =
      "ulimit -c 0; exec \"$0\" \"$@\" 3<&0 4>&1 </dev/null >/dev/null";

  private static final Duration EXIT_TIME = Duration.ofSeconds(1);

  private static final Duration CLOSING_TIME = Duration.ofMillis(250);
  private static final Duration GLANCE = Duration.ofMillis(5);
  private static final int ERROR_BYTES = 16 * 1024;
  private static final int CALM_GLANCES = 3;

  private final Path profile = Files.createTempDirectory("llms-txt-browser");
  private final Thread onShutdown = new Thread(this::destroy);
  private final Process process;
  private final DevTools devTools;
  private final CompletableFuture<String> errorOutput;

  BrowserProcess(Installation chromium) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                "/bin/sh",
                "-c",
                WITH_PIPE,
                chromium.executable().toString(),
                "--user-data-dir=" + profile));
    command.addAll(FLAGS);
    command.addAll(chromium.hasSandbox() ? List.of() : List.of("--no-sandbox", "--no-zygote"));

    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().clear();
    builder
        .environment()
        .putAll(
            Map.of(
                "PATH", "/usr/bin:/bin", "HOME", profile.toString(), "TMPDIR", profile.toString()));
    builder.environment().putAll(chromium.environment());
    try {
      process = builder.start();
    } catch (IOException e) {
      deleteProfile();
      throw e;
    }
    Runtime.getRuntime().addShutdownHook(onShutdown);
    devTools = new DevTools(process.getInputStream(), process.getOutputStream());
    errorOutput = Workers.start(this::startOfErrorOutput);
  }

  /** The rest is drained, or the browser would block on it. */
  private String startOfErrorOutput() {
    try (InputStream in = process.getErrorStream()) {
      String start = new String(in.readNBytes(ERROR_BYTES), UTF_8);
      in.transferTo(OutputStream.nullOutputStream());
      return start;
    } catch (IOException e) {
      return "";
    }
  }

  /** Throws with the browser's own words if it ends instead. */
  void awaitStart(Deadline deadline) throws IOException, TimeoutException {
    try {
      devTools.call("", "Browser.getVersion", Json.object(), deadline);
    } catch (IOException e) {
      List<String> lines =
          Deadline.after(EXIT_TIME).await(errorOutput).orElse("").strip().lines().toList();
      String last = lines.isEmpty() ? "It ended without a message." : lines.get(lines.size() - 1);
      // Chromium's log lines start with the process, the time and the level, in brackets.
      throw new IOException(
          lines.stream()
              .filter(line -> line.contains(":FATAL:"))
              .findFirst()
              .orElse(last)
              .replaceFirst("^\\[\\S*\\] ", ""),
          e);
    }
  }

  DevTools devTools() {
    return devTools;
  }

  @Override
  public void close() {
    // Only the browser can reap its helpers, and it does not wait for them when it closes. So they
    // are ended first, again if it starts one anew.
    Deadline deadline = Deadline.after(CLOSING_TIME);
    for (int calm = 0; calm < CALM_GLANCES && !deadline.hasPassed(); ) {
      List<ProcessHandle> helpers = process.descendants().toList();
      helpers.forEach(ProcessHandle::destroyForcibly);
      calm = helpers.isEmpty() ? calm + 1 : 0;
      java.util.concurrent.locks.LockSupport.parkNanos(GLANCE.toNanos());
    }
    destroy();
    try {
      Runtime.getRuntime().removeShutdownHook(onShutdown);
    } catch (IllegalStateException e) {
      // The JVM is already shutting down.
    }
  }

  /** Helpers that have left the process tree still name the profile in their arguments. */
  private void destroy() {
    Deadline deadline = Deadline.after(EXIT_TIME);
    List<ProcessHandle> all =
        Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList();
    // One that is just starting has no arguments yet, so one empty look is not enough.
    for (int calm = 0; calm < 2 && !deadline.hasPassed(); calm = all.isEmpty() ? calm + 1 : 0) {
      all.forEach(ProcessHandle::destroyForcibly);
      java.util.concurrent.locks.LockSupport.parkNanos(GLANCE.toNanos());
      all =
          ProcessHandle.allProcesses()
              .filter(other -> other.info().commandLine().orElse("").contains(profile.toString()))
              .toList();
    }
    deadline.await(process.destroyForcibly().onExit());
    while (!deleteProfile() && !deadline.hasPassed()) {
      Thread.onSpinWait();
    }
  }

  private boolean deleteProfile() {
    try (Stream<Path> files = Files.walk(profile)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.deleteIfExists(file);
      }
      return true;
    } catch (IOException | UncheckedIOException e) {
      return Files.notExists(profile);
    }
  }
}

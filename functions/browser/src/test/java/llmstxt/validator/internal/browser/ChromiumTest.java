package llmstxt.validator.internal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import llmstxt.validator.testkit.LeakyPage;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import llmstxt.validator.testkit.Tripwire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real Chromium, through the whole validator. The time-out only catches a hang. */
@Timeout(300)
@Execution(ExecutionMode.CONCURRENT)
class ChromiumTest {
  private static final String TOOL =
      "document.modelContext.registerTool({name: 'tell', description: 'Tells the tide', execute: ()"
          + " => fetch('/called')})";
  private static final String FORM =
      "<form toolname=find tooldescription='Finds a harbour' toolautosubmit ";

  @AutoClose private final Site site = new Site().withDocs().text("/called", "Ran");
  private final Set<String> lookups = ConcurrentHashMap.newKeySet();
  private final TestClock clock = TestClock.manual();
  private final Launches launches;

  ChromiumTest(@TempDir Path folder) throws IOException {
    launches = new Launches(folder);
  }

  private Report check() {
    Network network =
        Network.of(AddressPolicy.allowing("127.0.0.1"))
            .with(
                (Resolver)
                    host -> {
                      lookups.add(host);
                      throw new UnknownHostException(host);
                    });
    return new Validator(
            Environment.local(AddressPolicy.PUBLIC)
                .with(network)
                .with(new MonotonicClock(clock::nanoTime, clock::get))
                .with(new Chromium(launches.installation())))
        .validate(site.url("/"), Options.DEFAULTS);
  }

  private Report check(String html) {
    site.html("/", "<!doctype html><title>Tide</title>" + html);
    return check();
  }

  @AfterEach
  void noToolRanAndNothingIsLeft() throws IOException {
    assertThat(site.requests()).doesNotContain("GET /called", "POST /called");
    assertThat(lookups).as("the browser's own calls home").isEmpty();
    launches.assertOneRanAndLeftNothing();
  }

  static Stream<Arguments> pages() {
    return Stream.of(
        Arguments.of(
            "<script>alert(1); onload = () => setTimeout(() => " + TOOL + ", 600)</script>",
            Status.PRESENT,
            null),
        Arguments.of(FORM + "action=/called><input name=action></form>", Status.PRESENT, null),
        Arguments.of(
            FORM
                + "action=/gone></form><script>document.addEventListener('submit', (event) =>"
                + " event.preventDefault())</script>",
            Status.DECLARED,
            null),
        Arguments.of(
            FORM
                + "action=/gone></form><script>document.addEventListener('submit', (event) =>"
                + " { event.preventDefault(); event.respondWith(find()) })</script>",
            Status.PRESENT,
            null),
        Arguments.of(
            FORM + "action=/gone onsubmit='event.respondWith(find())'></form>",
            Status.DECLARED,
            null),
        Arguments.of(
            "<script>startAnalytics()</script><script>setTimeout(() => "
                + TOOL
                + ", 60000)</script>",
            Status.DECLARED,
            null),
        Arguments.of(
            FORM
                + "action=/called></form><script>document.addEventListener('submit', (event) => {"
                + " seen.push(event.target.id) })</script>",
            Status.PRESENT,
            null),
        Arguments.of(
            FORM + "action=/called onsubmit='show(); return false'></form>", Status.DECLARED, null),
        Arguments.of(
            "<script>const script = document.createElement('script'); script.text = atob('"
                + Base64.getEncoder().encodeToString(TOOL.getBytes(UTF_8))
                + "'); document.head.append(script)</script>",
            Status.PRESENT,
            null),
        Arguments.of(
            FORM + "action=/gone method=post></form>", Status.BROKEN, "webmcp-nothing-behind"),
        Arguments.of(
            "<script>document.modelContext.registerTool({name: 'tell', description: 'Tells', async"
                + " execute({ a }) { /* later */ }})</script>",
            Status.BROKEN,
            "webmcp-nothing-behind"),
        Arguments.of(
            "<script>missing.call(); " + TOOL + "</script>",
            Status.BROKEN,
            "webmcp-registration-failed"),
        Arguments.of(
            "<script>" + TOOL.replace("'tell'", "'not valid'") + ".catch(() => {})</script>",
            Status.BROKEN,
            "webmcp-registration-failed"),
        Arguments.of(
            "<meta http-equiv=Content-Security-Policy content=\"script-src 'none'\"><script>"
                + TOOL
                + "</script>",
            Status.BROKEN,
            "webmcp-registration-failed"),
        Arguments.of(
            "<script>const n = navigator; "
                + TOOL.replace("document.modelContext", "n.modelContext?")
                + "</script>",
            Status.BROKEN,
            "webmcp-navigator-only"),
        Arguments.of(FORM + "action=#><input name=q></form>", Status.DECLARED, null),
        Arguments.of(
            "<script>Object.defineProperty(document, 'modelContext', {value: {registerTool() {},"
                + " getTools: () => [{name: 'tell'}]}}); "
                + TOOL
                + "</script>",
            Status.DECLARED,
            null));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void onlyAToolWithSomethingBehindItIsPresent(String html, Status status, String rule) {
    Report report = check(html);
    assertThat(report.webmcp().status()).isEqualTo(status);
    assertThat(report.webmcp().reason())
        .isNotIn("no-browser", "browser-timed-out", "browser-failed");
    assertThat(
            report.findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .map(Finding::rule))
        .isEqualTo(Stream.ofNullable(rule).toList());
    assertThat(report.score()).isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource({"show('respondWith'),WARNING", "event.respondWith(find()),INFO"})
  void aHiddenListenerIsAWarningOnlyIfNoScriptCouldAnswer(String body, Severity severity) {
    Report report =
        check(
            FORM
                + "></form><script>const handle = (event) => "
                + body
                + "; document.forms[0].onsubmit = (event) => handle(event)</script>");
    assertThat(report.webmcp().status()).isEqualTo(Status.DECLARED);
    assertThat(report.findings())
        .filteredOn(finding -> finding.rule().equals("webmcp-form-unanswered"))
        .extracting(Finding::severity)
        .containsExactly(severity);
  }

  @Test
  void judgesNamesAndSchemas() {
    Report report =
        check(
            "<script>"
                + TOOL.replace(
                    "name: 'tell'",
                    "name: 'my_tool', inputSchema: {type: 'object', properties: {a: {type:"
                        + " 'text'}}}")
                + "</script>");
    assertThat(report.findings())
        .extracting(Finding::rule)
        .contains("webmcp-schema-invalid", "webmcp-tool-unclear", "webmcp-parameter-undescribed");
    assertThat(report.webmcp().summary()).contains("No tool was run");
  }

  @Test
  void anotherOriginsFrameIsNotThePagesOwn() {
    try (Site other = new Site().html("/", "<script>" + TOOL + "</script>")) {
      site.html("/frame", "<script>" + TOOL.replace("'tell'", "'own'") + "</script>");
      WebMcp layer =
          check(
                  "<iframe src=/frame></iframe><iframe allow=tools src="
                      + other.url("/")
                      + "></iframe>")
              .webmcp();
      assertThat(layer.tools()).extracting(WebMcp.Tool::name).containsExactly("own");
      assertThat(layer.clients())
          .extracting(WebMcp.Client::summary)
          .containsExactly(
              "Chrome gets no tool without an origin-trial token. No token for WebMCP was found in"
                  + " a header or a meta tag.",
              "Chrome with the WebMCP flag gets the tool.",
              "ChatGPT's desktop browser gets no tool, since it reads neither forms nor frames.");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true);",
        "const all = []; while (true) all.push(new Array(1e7).fill(1.5));",
        "location.reload(); throw 0;"
      })
  void aPageThatHangsCrashesOrLoopsCostsOnlyItsTime(String code) {
    site.html(
        "/",
        "<!doctype html><script>navigator.sendBeacon('/started');" + code + TOOL + "</script>");
    // However long the browser takes to start, its time ends a second after the page has begun.
    AtomicBoolean hasStarted = new AtomicBoolean();
    site.on(
        "/started",
        exchange -> {
          if (!hasStarted.getAndSet(true)) {
            Site.pause(Duration.ofSeconds(1));
            clock.advance(Limits.BROWSER_TIME);
          }
          exchange.sendResponseHeaders(204, -1);
        });
    Report report = check();
    assertThat(site.requests()).contains("POST /started");
    assertThat(report.webmcp().reason()).isIn("browser-timed-out", "browser-failed");
    assertThat(List.of(report.score(), report.webmcp().status()))
        .containsExactly(100, Status.DECLARED);
  }

  @Test
  void noConnectionGoesAroundTheGuard() throws IOException {
    try (Tripwire wire = new Tripwire()) {
      LeakyPage.serve(site, wire);
      assertThat(check().webmcp().status()).isEqualTo(Status.PRESENT);
      assertThat(site.requests()).containsAll(LeakyPage.PROOF);
      assertThat(wire.hits()).isZero();
    }
  }
}

package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Base64;
import java.util.concurrent.atomic.AtomicInteger;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.VisitCleaner;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The static pass, which says {@code declared} at most. Real Chromium is tried in its own module.
 */
class WebMcpSourceTest {
  @AutoClose private final Site site = new Site().withDocs();

  private Report check(String html) {
    Report report = Checks.check(site.html("/", "<!doctype html>" + html));
    assertThat(report.score()).isEqualTo(100);
    return report;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<pre>document.modelContext.registerTool({name: 'a'})</pre>",
        "<script>// document.modelContext.registerTool()\n/* navigator.modelContext */</script>",
        "<script>push(['document.modelContext.registerTool()', \"modelContext\"],"
            + " `navigator.modelContext ${1}`, /document.modelContext/)</script>",
        "<script type=application/json>document.modelContext.registerTool()</script>",
        "<template><form toolname=a tooldescription=b></form></template>",
        "<script>editor.modelContext.save()</script>"
      })
  void codeThatIsMerelyQuotedIsNoSignal(String html) {
    assertThat(check(html).webmcp().status()).isEqualTo(Status.ABSENT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "document.modelContext.registerTool({name: 'find'})",
        "const r = /['`]/; (document.modelContext ?? navigator.modelContext)?.registerTool({ name:"
            + " `find`, a: 1 })",
        "a = b / 2; x = `${document['modelContext'].registerTool({name: \"find\"})}`",
        "const {modelContext} = document; modelContext.registerTool({name: 'find'})"
      })
  void liveCodeIsDeclared(String code) {
    site.on("/app.js", Site.reply(200, "text/javascript", "import './tools.js'"))
        .on("/tools.js", Site.reply(200, "text/javascript", code));
    WebMcp webmcp = check("<script type=module src=/app.js></script>").webmcp();
    assertThat(webmcp)
        .extracting(WebMcp::status, WebMcp::reason)
        .containsExactly(Status.DECLARED, "no-browser");
    assertThat(webmcp.tools()).containsExactly(new WebMcp.Tool("find", "imperative", null, false));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "<script>if ('modelContext' in navigator)"
            + " navigator.modelContext.registerTool({})</script>|BROKEN|webmcp-navigator-only",
        "<script>document.modelContext.provideContext({})</script>|BROKEN|webmcp-dropped-call",
        "<form toolname=a></form>|BROKEN|webmcp-form-rejected",
        "<form toolname='a b' tooldescription=c></form><form toolname=d"
            + " tooldescription=e></form>|DECLARED|webmcp-form-rejected",
        "<form toolname=a tooldescription=b><input"
            + " name=q></form>|DECLARED|webmcp-parameter-undescribed",
        "<meta name=webmcp content=yes>|ABSENT|webmcp-announced-only"
      })
  void whatTheSourceAloneShows(String html, Status status, String rule) {
    Report report = check(html);
    assertThat(report.webmcp().status()).isEqualTo(status);
    assertThat(Checks.rules(report)).contains(rule);
  }

  @Test
  void anInsecureOriginOrAHeaderBreaksIt() {
    String form = "<!doctype html><form toolname=a tooldescription=b></form>";
    site.html("/", form);
    assertThat(Checks.rules(Checks.check("http://tide.test:" + site.port(), Options.DEFAULTS)))
        .contains("webmcp-insecure-origin");
    Report report =
        Checks.check(
            site.on(
                "/",
                Site.reply(200, Site.HTML, form, "Permissions-Policy", "camera=(), tools=()")));
    assertThat(Checks.finding(report, "webmcp-switched-off").severity()).isEqualTo(Severity.ERROR);
    assertThat(report.webmcp().status()).isEqualTo(Status.BROKEN);
  }

  @Test
  void whatCouldNotBeReadIsUnknown() {
    site.status("/app.js", 403);
    assertThat(check("<script src=/app.js></script>").webmcp().status()).isEqualTo(Status.UNKNOWN);
    assertThat(Checks.check(site.status("/", 503)).webmcp().status()).isEqualTo(Status.UNKNOWN);
  }

  @ParameterizedTest
  @CsvSource({"1,has expired", "99999999999,"})
  void anOriginTrialTokenChangesNoStatus(long expiry, String message) {
    String token =
        Base64.getEncoder()
            .encodeToString(
                ("x".repeat(69)
                        + Json.object()
                            .put("origin", site.url(""))
                            .put("feature", "WebMCP")
                            .put("expiry", expiry))
                    .getBytes(UTF_8));
    Report report =
        check(
            "<meta http-equiv=origin-trial content='"
                + token
                + "'><form toolname=a tooldescription=b></form>");
    assertThat(report.webmcp().status()).isEqualTo(Status.DECLARED);
    assertThat(report.findings())
        .hasSize(message == null ? 0 : 1)
        .allMatch(
            finding ->
                finding.rule().equals("webmcp-origin-trial")
                    && finding.severity() == Severity.INFO
                    && finding.message().contains(message));
  }

  @ParameterizedTest
  @CsvSource({
    "AUTO,<p>Plain,0",
    "AUTO,<script>import(name)</script>,1",
    "ALWAYS,<p>Plain,1",
    "NEVER,<form toolname=a>,0"
  })
  void theBrowserRunsOnAHintOrWhenAsked(BrowserMode mode, String html, int visits) {
    AtomicInteger count = new AtomicInteger();
    Browser browser =
        (url, fetcher, deadline) -> {
          count.incrementAndGet();
          return VisitCleaner.read(
              Json.parse("{\"outcome\": 7, \"tools\": [null, {\"form\": []}]}"));
        };
    Report report =
        new Validator(Checks.environment().with(browser))
            .validate(site.html("/", html).url("/"), Options.DEFAULTS.browser(mode));
    assertThat(count).hasValue(visits);
    assertThat(report.webmcp().status()).isNotEqualTo(Status.PRESENT);
  }
}

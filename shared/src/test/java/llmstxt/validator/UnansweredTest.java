package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FetchException;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Unanswered;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a report says when a side request fails. {@link FaultInjectionTest} tries them all. */
class UnansweredTest {
  private static final String FORM = "<!doctype html><form toolname=a tooldescription=b></form>";

  private final Table site = new Table().withDocs();

  private static List<String> reasons(Report report) {
    assertThat(report.complete()).isEqualTo(report.unanswered().isEmpty());
    return report.unanswered().stream().map(Unanswered::reason).toList();
  }

  @ParameterizedTest
  @ValueSource(ints = {429, 500, 503})
  void withoutTheControlRequestAPageIsUnverified(int status) {
    Report report =
        site.html("/*", Site.page("Tide", ""))
            .status("/llms-txt-validator-no-such-page", status)
            .file("/llms.txt", "/gone", "/guide.md", "/api.md")
            .check();
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(3, 2, 0, 1, 0));
    assertThat(report.incomplete()).contains("answers every address with one page");
  }

  @Test
  void aBucketThatRefusesUnknownAddressesHasNoCatchAll() {
    Report report =
        site.status("/docs/*", 403)
            .html("/docs/real", Site.page("Real", ""))
            .html("/docs/copy", Site.page("Tide", ""))
            .file("/llms.txt", "/docs/real", "/docs/copy")
            .check();
    assertThat(Checks.verdicts(report)).containsExactly("ok html", "unverified control-unanswered");
  }

  @ParameterizedTest
  @CsvSource({"500,false", "429,false", "403,true", "404,true"})
  void onlyAClientErrorMeansThatThereIsNoRobotsTxt(int status, boolean complete) {
    Report report = site.status("/robots.txt", status).check();
    assertThat(report.findings()).isEmpty();
    assertThat(report.complete()).isEqualTo(complete);
  }

  @ParameterizedTest
  @ValueSource(ints = {403, 500})
  void aStaleCardIsNotFaultedWhileTheCurrentPathIsUnknown(int status) {
    Report report =
        site.status("/.well-known/agent-card.json", status)
            .json("/.well-known/agent.json", "{'url': 'https://tide.test/stale'}")
            .check();
    assertThat(report.a2a().status()).isEqualTo(Status.UNKNOWN);
    assertThat(report.findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"/find,PRESENT", "/gone,DECLARED"})
  void aFormsActionIsHeldAgainstTheCatchAll(String action, Status status) {
    Visit.Tool tool =
        new Visit.Tool(
            "find",
            "Finds a harbour",
            "{\"properties\": {\"q\": {}}}",
            Visit.Handler.NONE,
            new Visit.Form(Table.SITE + action, "get"),
            false,
            null);
    Browser browser =
        (url, fetcher, deadline) ->
            new Visit(
                Visit.Ending.LOADED, List.of(tool), List.of(), List.of(), List.of(), false, false);
    site.html("/", FORM).html("/*", Site.page("Tide", "")).html("/find", Site.page("Results", ""));
    assertThat(
            new Validator(site.environment().with(browser))
                .validate(Table.SITE, Options.DEFAULTS)
                .webmcp()
                .status())
        .isEqualTo(status);
  }

  @Test
  void aScriptThatWasNotSeenMayHaveTheCurrentSpelling() {
    Report report =
        site.html(
                "/",
                "<!doctype html><script>navigator.modelContext.registerTool({})</script><script"
                    + " src=/a.js></script>")
            .status("/a.js", 500)
            .check();
    assertThat(report.webmcp().status()).isEqualTo(Status.UNKNOWN);
    assertThat(Checks.rules(report)).doesNotContain("webmcp-navigator-only");
    assertThat(reasons(report)).containsExactly("server-error");
  }

  @Test
  void withoutABrowserAPageThatAddsAScriptIsUnknown() {
    site.html(
        "/",
        "<!doctype html><script>document.head.append(document.createElement('script'))</script>");
    assertThat(site.check().webmcp().status()).isEqualTo(Status.UNKNOWN);
  }

  @Test
  void aFailureOfOurBrowserIsCachedOnlyBriefly() {
    TestClock clock = new TestClock();
    Browser failing = (url, fetcher, deadline) -> Visit.of(Visit.Ending.UNAVAILABLE);
    Validator validator =
        new Validator(
            site.html("/", FORM)
                .environment()
                .with(failing)
                .with(clock)
                .with(new MemoryStore(clock)));
    assertThat(reasons(validator.validate(Table.SITE, Options.DEFAULTS)))
        .containsExactly("browser-unavailable");
    clock.advance(Limits.DOUBTFUL_REPORT_LIFE);
    assertThat(validator.validate(Table.SITE, Options.DEFAULTS).cached()).isFalse();
  }

  @Test
  void aLinkThatOurDeadlineCutOffIsUnchecked() {
    Report report =
        site.on("/api.md", Table.SILENT).check("/", Options.DEFAULTS.time(Duration.ofSeconds(6)));
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(2, 1, 0, 0, 1));
    assertThat(reasons(report)).containsExactly("out-of-time");
    assertThat(report.findings()).isEmpty();
  }

  @Test
  void aServerThatStopsDuringTheCheckHasNoDeadLinks() {
    site.on(
        "/api.md",
        request -> {
          throw new FetchException(Failure.REFUSED);
        });
    assertThat(site.check().llmsTxt().links()).isEqualTo(new LinkCounts(2, 1, 0, 1, 0));
  }

  @ParameterizedTest
  @CsvSource({"429,1", "503,1", "503,"})
  void aLimiterIsAskedAgain(int status, String retryAfter) {
    AtomicInteger calls = new AtomicInteger();
    Table.Row refusal =
        Table.reply(
            status,
            Site.TEXT,
            "",
            retryAfter == null ? new String[0] : new String[] {"Retry-After", retryAfter});
    site.on(
        "/api.md",
        request ->
            (calls.incrementAndGet() == 1 ? refusal : Table.reply(200, Site.MARKDOWN, "# API"))
                .answer(request));
    assertThat(site.check().llmsTxt().links()).isEqualTo(new LinkCounts(2, 2, 0, 0, 0));
    assertThat(calls).hasValue(2);
  }
}

package llmstxt.validator.internal.browser;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Trial;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tools that are run at their owner's request. */
@Timeout(300)
@Execution(ExecutionMode.CONCURRENT)
class ToolRunnerTest {
  private final TestClock clock = TestClock.manual();
  @AutoClose private final Site site = new Site().withDocs();

  private Report tryOut(String... tools) {
    site.html(
        "/",
        Stream.of(tools)
            .map(
                tool ->
                    "document.modelContext.registerTool({description: 'Tells the tide', "
                        + tool
                        + "});")
            .collect(
                joining(
                    "",
                    "<!doctype html><script>const annotations = {readOnlyHint: true};",
                    "</script>")));
    return run(Map.of());
  }

  private Report run(Map<String, JsonNode> named) {
    return new Validator(
            Environment.local(AddressPolicy.allowing("127.0.0.1"))
                .with(new Chromium(Installation.at(Programs.require("chromium"))))
                .with(new MonotonicClock(clock::nanoTime, clock::get))
                .runningWith(new Consent(named, "")))
        .validate(site.url("/"), Options.DEFAULTS.time(Duration.ofMinutes(2)));
  }

  @Test
  void readOnlyToolsAreRunAndEachEndsByItself() {
    site.on(
        "/looping",
        exchange -> {
          clock.advance(Limits.TOOL_RUN_TIME);
          exchange.sendResponseHeaders(204, -1);
        });
    Report report =
        tryOut(
            "name: 'a_loops', annotations, execute: () => { navigator.sendBeacon('/looping'); for"
                + " (;;); }",
            "name: 'b_answers', annotations, inputSchema: {type: 'object', required: ['n', 'unit'],"
                + " properties: {n: {type: 'integer', minimum: 3}, unit: {enum: ['m']}, other:"
                + " {}}}, execute: ({n, unit}) => n + unit + '\\u001b'",
            "name: 'c_silent', annotations, execute: async () => { await 1; }",
            "name: 'd_writes', execute: () => fetch('/called')");
    assertThat(report.webmcp().status()).isEqualTo(Status.PRESENT);
    assertThat(report.webmcp().trials())
        .extracting(Trial::result)
        .containsExactly("failed", "answered", "failed", "left-alone");
    assertThat(report.webmcp().trials().get(1))
        .extracting(Trial::sent, Trial::detail)
        .containsExactly("{\"n\":3,\"unit\":\"m\"}", "3m\uFFFD");
    assertThat(site.requests()).doesNotContain("GET /called");
  }

  @Test
  void aPageWhoseToolThrowsIsBroken() {
    Report report = tryOut("name: 'tell', annotations, execute: () => findTide()");
    assertThat(report.webmcp().status()).isEqualTo(Status.BROKEN);
    assertThat(report.webmcp().summary()).contains("findTide is not defined");
  }

  @Test
  void aWrappedErrorOrNothingIsNoAnswer() {
    String tool = "name: '%s', annotations, execute: () => (%s)";
    Report report =
        tryOut(
            tool.formatted("a", "{isError: true, content: [{type: 'text', text: 'HTTP 404'}]}"),
            tool.formatted("b", "JSON.stringify({content: [{type: 'text', text: 'undefined'}]})"),
            tool.formatted("c", "{content: []}"),
            tool.formatted("d", "{content: [], structuredContent: {tide: 4}}"),
            tool.formatted(
                "e", "{isError: false, content: [{type: 'text', text: 'Error margin: 4 cm'}]}"));
    assertThat(report.webmcp().trials())
        .extracting(Trial::result)
        .containsExactly("failed", "failed", "failed", "answered", "answered");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "event.preventDefault(); event.respondWith(Promise.resolve(4))|/guide.md|PRESENT",
        "event.preventDefault()|/guide.md|BROKEN",
        "|/guide.md|PRESENT",
        "|/gone|BROKEN"
      })
  void aNamedFormIsSubmittedAsAPersonWould(String body, String action, Status status) {
    site.html(
        "/",
        """
        <!doctype html><form toolname=find tooldescription="Finds a harbour" action=%s><input name=q required><button>Go</button></form>
        <script>const handle = (event) => { %s }; document.forms[0].onsubmit = (event) => handle(event)</script>
        """
            .formatted(action, body == null ? "" : body));
    assertThat(run(Map.of("find", MissingNode.getInstance())).webmcp().status()).isEqualTo(status);
  }
}

package llmstxt.validator.internal.aws;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RemoteBrowserTest {
  private final List<String> log = new CopyOnWriteArrayList<>();
  @AutoClose private final Site lambda = new Site();

  @AutoClose
  private final Site site =
      new Site().withDocs().html("/", "<!doctype html><form toolname=a tooldescription=b></form>");

  static Stream<Arguments> answers() {
    String tool = "{\"name\": \"\\u001b" + "a".repeat(9000) + "\", \"handler\": \"OWN\"}";
    return Stream.of(
        Arguments.of(
            Site.reply(200, Site.TEXT, "{\"outcome\": \"LOADED\", \"tools\": [" + tool + "]}"),
            Status.PRESENT,
            null),
        Arguments.of(Site.reply(200, Site.TEXT, "[[[["), Status.DECLARED, "browser-unavailable"),
        Arguments.of(
            Site.reply(200, Site.TEXT, "{}", "X-Amz-Function-Error", "Unhandled"),
            Status.DECLARED,
            "browser-unavailable"),
        Arguments.of(
            Site.reply(200, Site.TEXT, "{\"outcome\": \"FAILED\"}"),
            Status.DECLARED,
            "browser-failed"),
        Arguments.of(Site.reply(429, Site.TEXT, "{}"), Status.DECLARED, "browser-unavailable"),
        Arguments.of(Site.silent(), Status.DECLARED, "browser-timed-out"));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void whateverTheFunctionAnswersTheRestOfTheReportStands(
      HttpHandler answer, Status status, String reason) {
    Report report = check(answer);
    assertThat(report.webmcp())
        .extracting(WebMcp::status, WebMcp::reason)
        .containsExactly(status, reason);
    assertThat(report.webmcp().tools())
        .allSatisfy(tool -> assertThat(tool.name()).doesNotContain("\033").hasSizeLessThan(200));
    assertThat(report.score()).isEqualTo(100);
    if (reason != null) {
      assertThat(report.webmcp().summary().contains("This checker's browser"))
          .isEqualTo(!reason.equals("browser-failed"));
    }
  }

  @ParameterizedTest
  @CsvSource({"429,X-Other, 429", "200,X-Amz-Function-Error,FunctionError"})
  void theFunctionsFailureIsLoggedAndCalledOurs(int status, String header, String logged) {
    site.html("/", "<!doctype html><script>import('/app' + '.js')</script>");
    Report report = check(Site.reply(status, Site.TEXT, "{}", header, "Unhandled"));
    assertThat(report.webmcp().status()).isEqualTo(Status.UNKNOWN);
    assertThat(report.webmcp().reason()).isEqualTo("browser-unavailable");
    assertThat(report.webmcp().remedy()).contains("not the site's");
    assertThat(log)
        .singleElement()
        .asString()
        .contains("browser-unavailable", logged, "\"Name\":\"fault\"");
  }

  private Report check(HttpHandler answer) {
    Browser browser =
        new RemoteBrowser(
            DynamoStoreTest.clients(URI.create(lambda.on("*", answer).url("/"))),
            "browser",
            log::add);
    TestClock clock = new TestClock();
    return new Validator(
            Environment.local(AddressPolicy.allowing("127.0.0.1"))
                .with(browser)
                .with(new MonotonicClock(clock::nanoTime, clock::get)))
        .validate(site.url("/"), Options.DEFAULTS.time(Duration.ofSeconds(10)));
  }
}

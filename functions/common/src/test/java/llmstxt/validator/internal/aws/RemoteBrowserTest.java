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
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RemoteBrowserTest {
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
        Arguments.of(Site.reply(200, Site.TEXT, "[[[["), Status.DECLARED, "browser-failed"),
        Arguments.of(
            Site.reply(200, Site.TEXT, "{}", "X-Amz-Function-Error", "Unhandled"),
            Status.DECLARED,
            "browser-failed"),
        Arguments.of(Site.reply(429, Site.TEXT, "{}"), Status.DECLARED, "browser-unavailable"),
        Arguments.of(Site.silent(), Status.DECLARED, "browser-timed-out"));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void whateverTheFunctionAnswersTheRestOfTheReportStands(
      HttpHandler answer, Status status, String reason) {
    List<String> log = new CopyOnWriteArrayList<>();
    Browser browser =
        new RemoteBrowser(
            DynamoStoreTest.clients(URI.create(lambda.on("*", answer).url("/"))),
            "browser",
            log::add);
    Report report =
        new Validator(Environment.local(AddressPolicy.allowing("127.0.0.1")).with(browser))
            .validate(
                site.url("/"),
                Options.DEFAULTS.time(
                    Duration.ofSeconds("browser-timed-out".equals(reason) ? 3 : 20)));
    assertThat(report.webmcp())
        .extracting(WebMcp::status, WebMcp::reason)
        .containsExactly(status, reason);
    assertThat(report.webmcp().tools())
        .allSatisfy(tool -> assertThat(tool.name()).doesNotContain("\033").hasSizeLessThan(200));
    assertThat(report.score()).isEqualTo(100);
    if ("browser-unavailable".equals(reason)) {
      assertThat(log)
          .singleElement()
          .asString()
          .contains("browser-unavailable", " 429", "\"Name\":\"fault\"");
    }
  }
}

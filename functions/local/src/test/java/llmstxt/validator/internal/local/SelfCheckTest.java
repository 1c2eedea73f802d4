package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.browser.Chromium;
import llmstxt.validator.internal.browser.Installation;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The service, pointed at itself. */
@Timeout(300)
@Execution(ExecutionMode.CONCURRENT)
class SelfCheckTest {
  private static Report check(Predicate<String> keepsRoute, UnaryOperator<String> edit)
      throws IOException {
    TestClock clock = TestClock.manual();
    Environment environment =
        Environment.local(AddressPolicy.allowing("127.0.0.1"))
            .with(new MonotonicClock(clock::nanoTime, clock::get))
            .with(new Chromium(Installation.at(Programs.require("chromium"))));
    try (LocalServer server = new LocalServer(0)) {
      Map<String, RequestStreamHandler> routes =
          new HashMap<>(
              Routes.of(new Service(environment, Quotas.Settings.NONE, line -> {}), server.url()));
      routes.keySet().removeIf(keepsRoute.negate());
      Map<String, Assets.Asset> files = Assets.load(server.url());
      files.replaceAll(
          (name, file) -> new Assets.Asset(file.contentType(), edit.apply(file.text())));
      server.start(routes, files);
      try (InputStream answer =
          URI.create(server.url() + "/api/validate?url=" + server.url()).toURL().openStream()) {
        return Json.read(answer.readAllBytes(), Report.class);
      }
    }
  }

  private static List<Object> verdict(Report report) {
    return List.of(
        report.score(), report.llmsTxt().status(), report.webmcp().status(), report.a2a().status());
  }

  @Test
  void scores100AndIsPresentSixTimes() throws IOException {
    Report report = check(route -> true, text -> text);
    assertThat(verdict(report))
        .containsExactly(100, Status.PRESENT, Status.PRESENT, Status.PRESENT);
    assertThat(report.layers().values())
        .hasSize(6)
        .allMatch(layer -> layer.status() == Status.PRESENT);
    assertThat(report.webmcp().tools())
        .extracting(WebMcp.Tool::name)
        .containsExactlyInAnyOrder("open_llms_txt_report", "validate_llms_txt");
    assertThat(report.findings()).extracting(Finding::rule).containsExactly("webmcp-origin-trial");
  }

  @Test
  void withoutItsA2aHandlerThatLayerIsBroken() throws IOException {
    assertThat(verdict(check(route -> !route.contains("/a2a"), text -> text)))
        .containsExactly(100, Status.PRESENT, Status.PRESENT, Status.BROKEN);
  }

  @Test
  void withoutItsToolsThatLayerIsNotPresent() throws IOException {
    assertThat(
            verdict(
                check(
                    route -> true,
                    text ->
                        text.replaceAll("tool(name|description)=", "data-$1=")
                            .replace("registerTool().catch", "Promise.resolve().catch"))))
        .containsExactly(100, Status.PRESENT, Status.DECLARED, Status.PRESENT);
  }
}

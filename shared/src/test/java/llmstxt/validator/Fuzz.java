package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.webmcp.gather.Scripts;
import llmstxt.validator.internal.render.MarkdownReport;
import llmstxt.validator.internal.render.SarifReport;
import llmstxt.validator.internal.render.TextReport;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.Report;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/**
 * A Jazzer target for the parsers written here; see docs/development.md. The first byte chooses
 * what the rest is taken for. What it finds becomes an ordinary test.
 */
public final class Fuzz {
  private static final HttpUrl URL = HttpUrl.get("https://tide.test/docs/llms.txt");
  private static final Validator VALIDATOR = new Validator(Checks.environment());

  private Fuzz() {}

  public static void fuzzerTestOneInput(byte[] input) {
    byte[] bytes = Arrays.copyOfRange(input, Math.min(1, input.length), input.length);
    switch (input.length == 0 ? 'd' : input[0]) {
      case 'u' -> address(new String(bytes, UTF_8));
      case 'h' ->
          Reading.of(
                  new Answer.Served(
                      URL, URL, false, 200, Headers.of("Content-Type", "text/html"), bytes, false))
              .asTarget();
      case 's' -> Scripts.read(new String(bytes, UTF_8));
      default -> draft(bytes);
    }
  }

  private static void address(String text) {
    IpLiteral.parse(text);
    ContentType.parse(text).charset();
    try {
      assertThat(Urls.isLlmsFile(Target.parse(text).nearestFile())).isTrue();
    } catch (InvalidInputException e) {
      assertThat(e.getMessage()).doesNotContain("\033", "\n");
    }
  }

  static void draft(byte[] bytes) {
    Options options = Options.DEFAULTS.links(LinkMode.NONE).fullDetail(true);
    Report report = VALIDATOR.validateDraft(bytes, URL.toString(), options);
    assertThat(
            TextReport.render(report, "a", name -> name, false)
                + MarkdownReport.render(report, "a")
                + new SarifReport().add(report, "a").render())
        .doesNotContain("\033");
    if (report.fixed() != null) {
      Report after =
          VALIDATOR.validateDraft(report.fixed().getBytes(UTF_8), URL.toString(), options);
      assertThat(after.score()).isGreaterThanOrEqualTo(report.score());
      assertThat(after.fixed()).isNull();
    }
  }
}

package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import llmstxt.validator.internal.render.SarifReport;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import org.junit.jupiter.api.Test;

class FingerprintsTest {
  private static List<String> of(String origin, String... lines) {
    Report report =
        new Validator(Checks.environment())
            .validateDraft(
                ("# Tide\n\n> Tables.\n\n## Docs\n\n" + String.join("\n", lines)).getBytes(UTF_8),
                origin,
                Options.DEFAULTS.links(LinkMode.NONE));
    return report.findings().stream()
        .flatMap(finding -> finding.places().stream())
        .map(Place::fingerprint)
        .toList();
  }

  @Test
  void surviveMovedLinesOtherEditsAndAnotherOrigin() {
    assertThat(
            of(
                "preview.test",
                "- [New](/new): Notes",
                "- [B](/#/b): Reworded",
                "- [C](/c) - D",
                "- [A](/a)"))
        .containsExactlyInAnyOrderElementsOf(
            of("tide.test", "- [A](/a)", "- [B](/#/b): Notes", "- [C](/c) - D"))
        .hasSize(3);
  }

  @Test
  void tellOccurrencesApartEvenWhereTheyLookAlike() {
    assertThat(of("tide.test", "- [A](/a): B", "- Words", "- Words", "- Others"))
        .hasSize(3)
        .doesNotHaveDuplicates();
  }

  @Test
  void goIntoSarifAndNeverChange() {
    Report report = new Table().withDocs().status("/api.md", 404).check();
    String expected = Texts.digest("link-broken\n\n/api.md\n1").substring(0, 16);
    assertThat(
            Json.parse(new SarifReport().add(report, "llms.txt").render())
                .at("/runs/0/results/0/partialFingerprints/occurrence~1v1")
                .asText())
        .isEqualTo(expected);
  }
}

package llmstxt.validator.internal.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/**
 * One listed occurrence of a finding.
 *
 * @param file the address of the page or the nested index that it is in, or null
 */
public record Fault(
    Finding finding,
    @Nullable String url,
    @Nullable String file,
    @Nullable Integer line,
    String message,
    String fingerprint) {
  public static List<Fault> all(Report report) {
    return all(report.findings());
  }

  static List<Fault> all(List<Finding> findings) {
    return findings.stream().flatMap(Fault::of).toList();
  }

  /** The name under which a baseline holds a layer that is absent or broken. */
  public static String fingerprint(Layer layer, Status status) {
    return layer.id() + "-" + Texts.id(status);
  }

  private static Stream<Fault> of(Finding finding) {
    return finding.places().isEmpty()
        ? Stream.of(
            new Fault(
                finding,
                null,
                null,
                null,
                finding.message(),
                requireNonNullElse(finding.fingerprint(), finding.rule())))
        : finding.places().stream()
            .map(
                place ->
                    new Fault(
                        finding,
                        place.url(),
                        place.file(),
                        place.line(),
                        requireNonNullElse(place.message(), finding.message()),
                        requireNonNullElse(place.fingerprint(), finding.rule())));
  }
}

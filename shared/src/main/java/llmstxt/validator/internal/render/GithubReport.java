package llmstxt.validator.internal.render;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import llmstxt.validator.internal.judge.Fault;
import llmstxt.validator.internal.text.CiLog;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;

/** Findings as the workflow commands with which GitHub Actions annotates a file's lines. */
public final class GithubReport {
  private GithubReport() {}

  /** {@code isKnown} takes a fingerprint. A fault that a baseline holds is not annotated. */
  public static String render(
      Report report, String name, UnaryOperator<String> names, Predicate<String> isKnown) {
    StringBuilder out = new StringBuilder();
    Phrases.news(report)
        .ifPresent(
            news ->
                out.append("llms.txt: ")
                    .append(news)
                    .append(' ')
                    .append(data(Phrases.decision(report)))
                    .append('\n'));
    // GitHub shows only the first ten errors of a step.
    if (report.decision().result() != Decision.Result.PASSES) {
      out.append("::error file=")
          .append(property(name))
          .append(",title=llms.txt::")
          .append(data(Phrases.decision(report)))
          .append('\n');
    }
    for (Fault fault : Fault.all(report)) {
      Finding finding = fault.finding();
      if (finding.severity() != Severity.INFO && !isKnown.test(fault.fingerprint())) {
        out.append("::")
            .append(Texts.id(finding.severity()))
            .append(" file=")
            .append(property(fault.file() == null ? name : names.apply(fault.file())))
            .append(fault.line() == null ? "" : ",line=" + fault.line())
            .append(",title=")
            .append(property(finding.title()))
            .append("::")
            .append(data(fault.message() + " " + finding.remedy()))
            .append('\n');
      }
    }

    return out.append("llms.txt: ").append(data(Phrases.score(report))).append('\n').toString();
  }

  /** For an input that could not be checked at all. */
  public static String failure(String why) {
    return "::error title=llms.txt::" + data(why) + "\n";
  }

  private static String data(String text) {
    return CiLog.text(Texts.inert(text)).replace("%", "%25");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }
}

package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.List;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class CrawlerDirectives extends Rule<LlmsFile> {
  private static final List<String> NEEDLES =
      List.of("ser-agent:", "ser-Agent:", "llow: /", "llow:/");
  private static final Pattern DIRECTIVE =
      Pattern.compile("\\s*+(?:user-agent|(?:dis)?allow):", CASE_INSENSITIVE);

  CrawlerDirectives() {
    super(
        About.advice(
            "crawler-directives",
            Severity.WARNING,
            "The file has robots.txt directives",
            "llms.txt is a guide to content. No crawler takes permissions from it, so these lines"
                + " allow and forbid nothing.",
            "Move them to /robots.txt."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    List<Span> lines =
        Shapes.linesWith(file.document(), NEEDLES).stream()
            .filter(line -> DIRECTIVE.matcher(file.source().text(line)).lookingAt())
            .toList();
    // A User-Agent line alone may be an example of a request header.
    if (lines.stream().anyMatch(line -> file.source().text(line).contains("llow:"))) {
      lines.forEach(line -> findings.add(line, "{} has no effect here.", file.source().text(line)));
    }
  }
}

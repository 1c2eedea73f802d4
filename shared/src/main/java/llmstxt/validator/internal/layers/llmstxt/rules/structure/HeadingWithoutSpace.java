package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class HeadingWithoutSpace extends Rule<LlmsFile> {
  private static final Pattern START = Pattern.compile(" {0,3}+#{2,6}+(?=[^#\\s\\p{Z}\\p{Cf}])");

  HeadingWithoutSpace() {
    super(
        About.spec(
            "heading-without-space",
            Severity.WARNING,
            "A heading lacks the space after its \"##\"",
            "Markdown reads the line as plain text, so the links below it are not in their"
                + " section.",
            "Put a space between the \"##\" and the name."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Source source = file.source();
    Matcher start = START.matcher(source.text());
    for (Span line : Shapes.linesWith(file.document(), List.of("##"))) {
      if (start.region(line.start(), line.end()).lookingAt()) {
        findings
            .add(line, "{} is not a heading.", source.text(line))
            .fix(Edit.insert(start.end(), " "));
      }
    }
  }
}

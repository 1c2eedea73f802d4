package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.WordList;
import llmstxt.validator.report.Severity;

final class BareUrl extends Rule<LlmsFile> {
  private static final Pattern NO_NAME = WordList.named("address-labels");

  BareUrl() {
    super(
        About.spec(
                "bare-url",
                Severity.WARNING,
                "A URL is not written as a link",
                "Parsers look for [name](url), and miss a bare address.",
                "Write it as \"- [Name](https://…): notes\".")
            .many("{} addresses are not written as links"));
  }

  /**
   * The words before the address, without their separator, and without emphasis around all of them.
   */
  private static String label(String before) {
    String label = withoutSeparator(before);
    for (String marks : List.of("***", "**", "__", "*", "_")) {
      if (label.length() > 2 * marks.length()
          && label.startsWith(marks)
          && label.indexOf(marks, marks.length()) == label.length() - marks.length()
          && !label.matches("__\\w+__")) {
        return withoutSeparator(label.substring(marks.length(), label.length() - marks.length()));
      }
    }
    return label;
  }

  private static String withoutSeparator(String text) {
    String label = text.strip();
    return Stream.of("->", ":", "：", "→", "–", "—", "-")
        .filter(label::endsWith)
        .findFirst()
        .map(end -> label.substring(0, label.length() - end.length()).strip())
        .orElse(label);
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    for (Item item : document.items()) {
      Link link = item.link();
      if (item.isEntry()
          && link != null
          && !link.isNamed()
          && link.url() != null
          && document.isH2(item.section())) {
        String label = label(file.source().text(item.before()));
        String name =
            label.isEmpty() || NO_NAME.matcher(label).matches()
                ? link.destination()
                    .replaceFirst("(?i)^https?://", "")
                    .replaceFirst("/$", "")
                    .replaceAll("[\\\\*_]", "\\\\$0")
                : label;
        findings
            .add(link, "{} is a bare URL.", link.destination())
            .fix(
                new Edit(
                    new Span(item.before().start(), item.after().start()),
                    Edit.link(name.replaceAll("(?<!\\\\)[\\[\\]]", "\\\\$0"), link.destination())));
      }
    }
  }
}

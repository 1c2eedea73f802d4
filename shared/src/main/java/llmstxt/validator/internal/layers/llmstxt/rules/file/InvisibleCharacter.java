package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;

final class InvisibleCharacter extends Rule<LlmsFile> {
  private static final String INVISIBLE = "\u00A0\u202F\u3000\u200B\u2060\uFEFF";
  private static final Pattern MARKER =
      Pattern.compile(
          "[ " + INVISIBLE + "]{0,16}+(?:#{1,6}+|[-*+>]|\\d{1,3}+\\.)[ " + INVISIBLE + "]{1,4}+");

  InvisibleCharacter() {
    super(
        About.advice(
            "invisible-character",
            Severity.WARNING,
            "An invisible character changes how a line is read",
            "It looks like a space, or like nothing, but Markdown no longer sees the heading or"
                + " list item, and an address no longer leads to its page.",
            "Retype the spaces. Such characters come from pasting out of a word processor, or from"
                + " joining files."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    Source source = file.source();
    if (INVISIBLE.chars().allMatch(c -> source.text().indexOf(c) < 0)) {
      return;
    }
    Matcher marker = MARKER.matcher(source.text());
    for (int line = 1; line <= source.line(document.readUpTo()) && !findings.isFull(); line++) {
      Span span = source.lineSpan(line);
      if (marker.region(span.start(), span.end()).lookingAt()
          && !document.isCodeOrComment(span.start())
          && breaksMarker(marker.group())) {
        String plain =
            marker
                    .group()
                    .replaceAll("[\u200B\u2060\uFEFF]", "")
                    .replaceAll("[" + INVISIBLE + "]", " ")
                    .stripTrailing()
                + " ";
        Span place = new Span(marker.start(), marker.end());
        findings
            .add(
                place,
                "The start of this line has {} where Markdown needs a plain space, or nothing.",
                name(marker.group()))
            .fix(new Edit(place, plain));
      }
    }
    for (Link link : document.links()) {
      // A Japanese page's path may really have an ideographic space in it.
      if (link.destination()
          .chars()
          .anyMatch(c -> c > 0x7F && c != '\u3000' && INVISIBLE.indexOf(c) >= 0)) {
        findings.add(link, "This address has {} in it.", name(link.destination()));
      }
    }
  }

  /** An invisible character does no harm once the marker and a plain space have come before it. */
  private static boolean breaksMarker(String start) {
    String marker = start.replaceFirst("^ +", "");
    return !marker.matches("(?:>|[#*+\\d.-]+ ).*");
  }

  private static Message name(String text) {
    int c = text.chars().filter(one -> INVISIBLE.indexOf(one) >= 0).findFirst().orElseThrow();
    return Message.of(
        String.format(Locale.ROOT, "U+%04X (%s)", c, Texts.lower(Character.getName(c))));
  }
}

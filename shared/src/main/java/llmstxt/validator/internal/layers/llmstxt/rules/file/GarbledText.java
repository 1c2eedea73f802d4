package llmstxt.validator.internal.layers.llmstxt.rules.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

/**
 * Finds what looks like UTF-8 that was once read as Windows-1252, and saved again. The original
 * text cannot be known for sure, so it is suggested and never applied.
 */
final class GarbledText extends Rule<LlmsFile> {
  /** The characters that the bytes 0x80 to 0x9F become. */
  private static final String HIGH = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

  /** What may follow a capital such as the last letter of "AMANHÃ" in sound text. */
  private static final String PUNCTUATION = "\u00A0»’”“‘–—…™®";

  GarbledText() {
    super(
        About.advice(
            "garbled-text",
            Severity.WARNING,
            "Accents or quotation marks are garbled",
            "Names and words with these characters are misspelt for every reader.",
            "Retype them, and find the step that reads UTF-8 as Windows-1252, or the other way"
                + " round."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Document document = file.document();
    String text = file.source().text();
    int end = file.source().invalid().isEmpty() ? document.readUpTo() : 0;
    for (int i = 0; i < end && !findings.isFull(); i++) {
      char c = text.charAt(i);
      if (c == '\uFFFD' && !document.isCodeOrComment(i) && (i == 0 || text.charAt(i - 1) != c)) {
        findings.add(
            new Span(i, i + 1),
            "A character was lost here in a conversion, and the replacement character U+FFFD took"
                + " its place.");
      } else if (sequenceLength(text, i) > 0) {
        i = checkRun(document, i, findings) - 1;
      }
    }
  }

  /** Returns the end of the run of UTF-8 sequences that starts here. */
  private static int checkRun(Document document, int start, Findings findings) {
    String text = document.source().text();
    int end = start;
    for (int length = sequenceLength(text, end); length > 0; length = sequenceLength(text, end)) {
      end += length;
    }
    String garbled = text.substring(start, end);
    byte[] bytes = new byte[garbled.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) toByte(garbled.charAt(i));
    }
    String meant = new String(bytes, UTF_8);
    if (!meant.contains("\uFFFD")
        && isLikely(garbled, meant, start > 0 ? text.charAt(start - 1) : ' ')
        && !document.isCodeOrComment(start)) {
      findings
          .add(new Span(start, end), "{} looks like a garbled {}.", garbled, meant)
          .suggest(meant);
    }
    return end;
  }

  /** One short sequence can be chance, as in "Gruß“" or "CAFÉ»". Several in a row are not. */
  private static boolean isLikely(String garbled, String meant, char before) {
    if (meant.length() > 1) {
      return true;
    }
    char lead = garbled.charAt(0);
    boolean endsWord = Character.isUpperCase(before) && PUNCTUATION.indexOf(garbled.charAt(1)) >= 0;
    return lead == 'â'
        || lead == 'Â'
        || (lead == 'Ã' && !endsWord)
        || ((lead == 'Ä' || lead == 'Å') && Character.isLowerCase(before));
  }

  private static int sequenceLength(String text, int at) {
    char lead = at < text.length() ? text.charAt(at) : 0;
    int length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (int i = at + 1; i < at + length; i++) {
      if (i >= text.length() || (toByte(text.charAt(i)) & ~0x3F) != 0x80) {
        return 0;
      }
    }
    return length;
  }

  private static int toByte(char c) {
    return HIGH.indexOf(c) >= 0 ? 0x80 + HIGH.indexOf(c) : c;
  }
}

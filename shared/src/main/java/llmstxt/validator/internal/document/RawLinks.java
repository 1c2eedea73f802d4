package llmstxt.validator.internal.document;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Limits;

/** Finds, in a paragraph's raw text, the links that Markdown does not see: bare and malformed. */
final class RawLinks {
  /** Stands for text that Markdown has read as something else. */
  private static final char TAKEN = '\u0001';

  private static final String NAME =
      "(?<name>(?:[^\\[\\]\\n\\r]|\\[[^\\[\\]\\n\\r]{0,80}+\\]){0,300}+)";
  private static final String WEB = "https?://[^\\s()\\[\\]<>（）\u0001]{1,2048}+";
  private static final String PATH = "(?:https?://|\\.{0,2}/(?! ))[^\\n\\r()<>（）\u0001]{0,2048}+";
  private static final String NOT_MARKED = "(?<![\\\\!])";

  private static final List<Pattern> MALFORMED =
      Stream.of(
              // A gap before the parenthesis, full-width parentheses, or a space in the address
              NOT_MARKED + "\\[" + NAME + "\\][\\s\\u00A0]{0,8}+[(（] ?(?<url>" + PATH + ")[)）]",
              NOT_MARKED
                  + "\\["
                  + NAME
                  + "\\]\\((?<url>[\\w-][^\\n\\r()<>\u0001]{0,500}\\.(?:mdx?|html?|txt|pdf))\\)",
              // No closing parenthesis, or the wrong brackets
              NOT_MARKED
                  + "\\["
                  + NAME
                  + "\\]\\((?<url>https?://[^\\s\\[\\]<>\u0001]{1,2048}?)(?:\\]|(?=:?(?:\\s|$)))",
              NOT_MARKED + "\\[" + NAME + "\\]\\[(?<url>" + WEB + ")\\]",
              "\\((?<name>[^()\\n\\r]{1,300}+)\\)\\[(?<url>" + WEB + ")\\]",
              // One square bracket is missing
              NOT_MARKED
                  + "\\[(?<name>[^\\[\\]()\\n\\r]{1,300}+)\\((?<url>"
                  + WEB
                  + ")\\)(?![^\\[]{0,300}\\])",
              "(?m)^(?<name>[^\\[\\]\\n\\r]{1,300}+)\\]\\((?<url>" + WEB + ")\\)")
          .map(Pattern::compile)
          .toList();

  private static final Pattern BARE =
      Pattern.compile(
          "(?<![A-Za-z0-9/=])https?://[^\\s\\p{Z}<>\"`|\u0001，。、；：！？（）「」【】“”]++", CASE_INSENSITIVE);
  private static final Pattern TEMPLATE =
      Pattern.compile("[{}…]|\\.\\.\\.|/:[a-z]|/\\*|\\[[^\\[\\]/:]*+\\]");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(\\p{Punct})");

  record Found(Link.Form form, Span span, Span target, String name, String destination) {}

  private final String text;
  private final int offset;
  private final StringBuilder free;
  private final List<Found> found = new ArrayList<>();

  private RawLinks(String text, Span paragraph) {
    this.text = text;
    offset = paragraph.start();
    free = new StringBuilder(text.substring(paragraph.start(), paragraph.end()));
  }

  static List<Found> find(String text, Span paragraph, List<Span> taken) {
    RawLinks links = new RawLinks(text, paragraph);
    taken.forEach(links::take);
    if (links.free.indexOf("(") >= 0
        || links.free.indexOf("（") >= 0
        || links.free.indexOf("][") >= 0) {
      MALFORMED.forEach(links::findMalformed);
    }
    links.findBare();
    return links.found;
  }

  private void take(Span span) {
    for (int i = Math.max(0, span.start() - offset);
        i < Math.min(free.length(), span.end() - offset);
        i++) {
      free.setCharAt(i, TAKEN);
    }
  }

  private void findMalformed(Pattern pattern) {
    Matcher match = pattern.matcher(free.toString());
    while (match.find() && found.size() < Limits.MARKDOWN_PARTS / 10) {
      String destination = unescape(match.group("url").strip());
      if (!TEMPLATE.matcher(destination).find()) {
        Span span = new Span(offset + match.start(), offset + match.end());
        String name =
            text.substring(offset + match.start("name"), offset + match.end("name")).strip();
        found.add(
            new Found(
                Link.Form.MALFORMED,
                span,
                new Span(offset + match.start("url"), offset + match.end("url")),
                name,
                destination));
        take(span);
      }
    }
  }

  private void findBare() {
    Matcher match = BARE.matcher(free);
    while (match.find()) {
      // "https://example.com/<slug>" is a template, not an address.
      boolean goesOn =
          match.end() < free.length()
              && text.charAt(offset + match.end()) == '<'
              && "/=-".indexOf(free.charAt(match.end() - 1)) >= 0;
      String address = trim(match.group());
      String destination = unescape(address);
      if (!goesOn
          && !match.group().endsWith("/...")
          && !TEMPLATE.matcher(destination).find()
          && Urls.resolve(null, destination) != null) {
        Span span = new Span(offset + match.start(), offset + match.start() + address.length());
        found.add(new Found(Link.Form.BARE, span, span, "", destination));
      }
    }
  }

  /** Drops the sentence's punctuation, and brackets that the address did not open. */
  private static String trim(String address) {
    int unopened = 0;
    for (int i = 0; i < address.length(); i++) {
      unopened +=
          ")]".indexOf(address.charAt(i)) >= 0 ? 1 : "([".indexOf(address.charAt(i)) >= 0 ? -1 : 0;
    }
    int end = address.length();
    while (".,:;!?*_~'’\\".indexOf(address.charAt(end - 1)) >= 0
        || (")]".indexOf(address.charAt(end - 1)) >= 0 && unopened-- > 0)) {
      end--;
    }
    return address.substring(0, end);
  }

  private static String unescape(String raw) {
    return (raw.indexOf('\\') < 0 ? raw : ESCAPE.matcher(raw).replaceAll("$1"))
        .replace("&amp;", "&");
  }
}

package llmstxt.validator.internal.document;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/** The tools that sign the files they write. */
public final class Generator {
  private static final Pattern CREDIT =
      Pattern.compile(
          "(?m)^\\W{0,5}Generated (?:by|with) (Yoast SEO|All in One SEO|Rank"
              + " Math|[A-Z][\\w.-]{1,30}(?: [A-Z][\\w.-]{1,30}){0,3})");
  private static final String GITBOOK = "# Agent Instructions: Querying This Documentation";
  private static final int EDGE = 2000;

  private Generator() {}

  /** The name of the tool, where the file's start or end gives it. */
  public static @Nullable String of(Source source) {
    String text = source.text();
    String edges =
        Texts.head(text, EDGE) + "\n" + text.substring(Math.max(0, text.length() - EDGE));
    Matcher credit = CREDIT.matcher(edges);
    return credit.find()
        ? credit.group(1).replaceFirst("\\.$", "")
        : edges.contains(GITBOOK) ? "GitBook" : null;
  }
}

package llmstxt.validator.internal.document;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Tells which tool wrote a file, from its credit line or from the shape that the tool gives it. */
public final class Generator {
  public static final String VITEPRESS = "vitepress-plugin-llms";
  public static final String STARLIGHT = "starlight-llms-txt";
  public static final String MKDOCS = "mkdocs-llmstxt";
  public static final String PKGDOWN = "pkgdown";
  public static final String QUARTO = "Quarto";

  public static final String SPHINX = "sphinx-llms-txt";

  private static final Pattern CREDIT =
      Pattern.compile(
          "(?m)^\\W{0,5}Generated (?:by|with) (Yoast SEO|All in One SEO|Rank"
              + " Math|[A-Z][\\w.-]{1,30}(?: [A-Z][\\w.-]{1,30}){0,3})");
  private static final String GITBOOK = "# Agent Instructions: Querying This Documentation";
  private static final Pattern PKGDOWN_INDEX = Pattern.compile("(?m)^# Package index$");
  private static final int EDGE = 2000;

  private Generator() {}

  /**
   * The name of the tool, or null.
   *
   * @param siteBuilder what the site's page says it was made with. A file on such a site may still
   *     be written by hand, so its shape must agree.
   */
  public static @Nullable String of(Document document, String siteBuilder) {
    String signed = signed(document.source().text());
    if (signed != null || document.sections().isEmpty()) {
      return signed;
    }
    String first = document.sections().get(0).heading().text();
    if (first.equals("Documentation Sets") && document.source().text().contains("llms-small.txt")) {
      return STARLIGHT;
    }
    if (PKGDOWN_INDEX.matcher(document.source().text()).find()
        && document.targets().keySet().stream()
            .anyMatch(url -> url.encodedPath().matches(".*/reference/.*\\.md"))) {
      return PKGDOWN;
    }
    if (first.equals("Pages") && all(document, url -> url.encodedPath().endsWith(".llms.md"))) {
      return QUARTO;
    }

    if (siteBuilder.contains("VitePress")
        && (first.equals("Table of Contents") || all(document, Urls::isMarkdownFile))) {
      return VITEPRESS;
    }
    if (siteBuilder.contains("mkdocs") && all(document, Urls::isMarkdownFile)) {
      return MKDOCS;
    }
    return first.equals("Docs") && all(document, url -> url.encodedPath().contains("/_sources/"))
        ? SPHINX
        : null;
  }

  private static boolean all(Document document, Predicate<HttpUrl> test) {
    return !document.targets().isEmpty() && document.targets().keySet().stream().allMatch(test);
  }

  private static @Nullable String signed(String text) {
    String edges =
        Texts.head(text, EDGE) + "\n" + text.substring(Math.max(0, text.length() - EDGE));
    Matcher credit = CREDIT.matcher(edges);
    return credit.find()
        ? credit.group(1).replaceFirst("\\.$", "")
        : edges.contains(GITBOOK) ? "GitBook" : null;
  }
}

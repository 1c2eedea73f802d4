package llmstxt.validator.internal.layers.llmstxt.rules;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.document.Generator;
import llmstxt.validator.internal.layers.llmstxt.rules.structure.StructureRules;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;
import org.jspecify.annotations.Nullable;

/** Remedies for a generated file, in which the next build would undo an edit. */
public final class GeneratorRemedies {
  private static final String PKGDOWN_HAS_NO_SETTING =
      "pkgdown 2.2 has no setting for this. After the build, run: llms-txt-validator check"
          + " docs/llms.txt --fix --links none";

  /**
   * Hugo writes the file from the site's own template, so no shape shows whether it did. These
   * follow the usual remedy.
   */
  private static final Map<String, String> FOR_HUGO =
      Map.of(
          "summary-missing", "In a Hugo template, print site.Params.description there.",
          "description-missing",
              "In a Hugo template, print each page's .Description, and set that in its front"
                  + " matter.",
          "markdown-missing",
              "In Hugo, add \"markdown\" to the pages' outputs, with a layouts/page.markdown.md"
                  + " that prints .RenderShortcodes.",
          "markdown-unlinked",
              "In a Hugo template, link to the permalink of the page's markdown output format.",
          "markdown-leftover", "In a Hugo template, print .RenderShortcodes and not .RawContent.");

  /** By generator, and by rule or shared cause. Each was tried on a real build. */
  private static final Map<String, Map<String, String>> TRIED =
      Map.of(
          Generator.VITEPRESS,
          Map.of(
              "base-path",
                  "vitepress-plugin-llms 1.15 drops the base path from the pages of a sidebar group"
                      + " that stands inside another group. Move that group to the top level of the"
                      + " sidebar, or give the plug-in the option \"sidebar: []\".",
              "description-missing",
                  "Add \"description:\" to each of these pages' front matter. vitepress-plugin-llms"
                      + " copies it into the file.",
              "summary-missing", "Set \"description\" in the VitePress configuration.",
              "heading-in-section",
                  "vitepress-plugin-llms writes a sub-heading for each group of the sidebar. Its"
                      + " option \"sidebar: []\" gives one plain list.",
              "link-hollow",
                  "vitepress-plugin-llms leaves Vue components out of the Markdown. Add the page's"
                      + " text inside <llm-only> tags."),
          Generator.STARLIGHT,
          Map.of(
              "section-without-links",
              "starlight-llms-txt 0.12 writes the Notes section into every file, and has no setting"
                  + " for it. It does little harm."),
          Generator.MKDOCS,
          Map.of(
              "description-missing",
              "In mkdocs.yml, under the llmstxt plug-in's \"sections\", write each page as \"-"
                  + " page.md: what it covers\".",
              "summary-missing",
              "Set \"site_description\" in mkdocs.yml."),
          Generator.QUARTO,
          Map.of(
              "summary-missing", "Set \"description\" under \"website\" in _quarto.yml.",
              "description-missing",
                  "Quarto 1.9 writes no descriptions, and overwrites a file of your own. Rewrite"
                      + " the file in a \"post-render\" step, as \"check --improve --write\" does.",
              "pages-do-not-point-back",
                  "Set \"include-before-body\" to an HTML file that links to the llms.txt. Quarto"
                      + " copies the link into the Markdown too."),
          Generator.PKGDOWN,
          Map.of(
              "summary-missing",
              "Make the paragraph below the README's title a quote, with \"> \". Or do that in"
                  + " pkgdown/index.md, which replaces the README.",
              "description-missing",
              "For an article, add \"description:\" to its vignette's YAML header.",
              "section-without-links",
              "pkgdown copies the README into the file. Write a short pkgdown/index.md, which"
                  + " replaces it.",
              "title-repeated",
              PKGDOWN_HAS_NO_SETTING,
              "notes-without-colon",
              PKGDOWN_HAS_NO_SETTING),
          Generator.SPHINX,
          Map.of(
              "base-path", "Set \"html_baseurl\" in conf.py to the site's address, with its path.",
              "description-missing",
                  "sphinx-llms-txt 0.7 writes no descriptions, even for pages that have one."
                      + " Publish a file of your own in its place.",
              "summary-missing", "Set \"llms_txt_summary\" in conf.py."));

  private static final Set<String> TEXT_RULES =
      StructureRules.ALL.stream().map(rule -> rule.about().id()).collect(toSet());

  private GeneratorRemedies() {}

  /** The same rulings, with remedies that name the generator if there is one. */
  public static List<RuleResult> apply(
      @Nullable String generator, String siteBuilder, List<RuleResult> results) {
    return generator == null
        ? results.stream()
            .map(result -> siteBuilder.startsWith("Hugo") ? forHugo(result) : result)
            .toList()
        : results.stream().map(result -> apply(generator, result)).toList();
  }

  private static RuleResult apply(String generator, RuleResult result) {
    Map<String, String> tried = TRIED.getOrDefault(generator, Map.of());
    String elsewhere =
        Message.of(" The file is written by {}, so change it there.", generator).toString();
    for (Occurrence occurrence : result.occurrences()) {
      Occurrence.Cause cause = occurrence.cause();
      if (cause != null) {
        occurrence.because(
            new Occurrence.Cause(
                cause.id(),
                cause.message(),
                tried.getOrDefault(cause.id(), cause.remedy() + elsewhere)));
      }
    }
    About about = result.about();
    if (generator.equals(Generator.STARLIGHT) && about.id().equals("section-without-links")) {
      // The owner can do nothing about it.
      result.occurrences().forEach(occurrence -> occurrence.rated(Severity.INFO));
    }
    return new RuleResult(
        about.withRemedy(
            tried.getOrDefault(
                about.id(), about.remedy() + (TEXT_RULES.contains(about.id()) ? elsewhere : ""))),
        result.occurrences());
  }

  private static RuleResult forHugo(RuleResult result) {
    String more = FOR_HUGO.get(result.about().id());
    return more == null
        ? result
        : new RuleResult(
            result.about().withRemedy(result.about().remedy() + " " + more), result.occurrences());
  }
}

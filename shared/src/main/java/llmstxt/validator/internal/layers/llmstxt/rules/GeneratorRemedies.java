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
  public static List<RuleResult> apply(@Nullable String generator, List<RuleResult> results) {
    return generator == null
        ? results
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
}

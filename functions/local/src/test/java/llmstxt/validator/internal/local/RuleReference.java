package llmstxt.validator.internal.local;

import java.io.IOException;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.layers.llmstxt.judge.Costs;
import llmstxt.validator.internal.render.Labels;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Basis;

/** The rule reference, as Markdown, from the rules, their examples and the table of points. */
final class RuleReference {
  private static final String INTRODUCTION =
      """
      # Rules

      Each finding names one of these rules, and an id never changes. A rule rests on a *specification* or is *advice*. \
      What any version of a specification allows is never an error against it.

      The score starts at 100, and rates what an agent gets by following the llms.txt. It has four parts: the *File* itself, \
      its *Links*, its *Reach* into the site, and the *Pages* that arrive. Points follow harm. A site loses 90 if every link is dead, \
      80 if every page is empty or has lost its text, 70 if robots.txt shuts out every agent, and 60 if the file leads to none of its parts. \
      Less damage costs its share: one dead link in ten costs 9, and a page that lost half its text costs half of what an empty one does. \
      A page costs only what its worst fault does, and a nested index's links count as the main file's. \
      Faults of *form* lose an agent no content, and cost 25 at most together. The sum is rounded up once. \
      What could not be checked costs nothing, and nor does a tip (info).

      Each rule shows a fault and its cure on a small site, `https://tide.example`. Whatever an example leaves out is sound: \
      the site has a front page, and an llms.txt that links to `/guide.md` and `/api.md`. A test runs every example.
      """;

  private RuleReference() {}

  static String markdown() throws IOException {
    StringBuilder text = new StringBuilder(INTRODUCTION);
    for (LayerCheck<?> layer : Layers.ALL) {
      text.append(
          "\n## %s\n\n%s\n".formatted(layer.profile().name(), layer.profile().specification()));
      for (Rule<?> rule : layer.rules()) {
        text.append(entry(rule.about())).append(RuleExample.markdown(rule.about().id()));
      }
    }
    return text.toString();
  }

  private static String entry(About rule) {
    return "\n### %s\n\n**%s.** %s, %s. %s\n\n%s\n\n**Fix:** %s\n"
        .formatted(
            rule.id(),
            Markdown.escape(rule.title()),
            rule.basis() == Basis.SPEC ? "Specification" : "Advice",
            Texts.id(rule.severity()),
            cost(rule),
            Markdown.escape(rule.why()),
            Markdown.escape(rule.remedy()));
  }

  private static String cost(About rule) {
    Costs.Cost cost = Costs.table().get(rule.id());
    if (cost == null) {
      return "Costs no points.";
    }
    String among =
        switch (cost.among()) {
          case FILE -> "";
          case PAGES -> "links that were asked";
          case LINKS -> "links";
          case ITEMS -> "list items";
          case SECTIONS -> "sections";
          case SITE -> "site's pages";
        };
    return "Costs "
        + (among.isEmpty() && cost.isForm() ? "" : "up to ")
        + Texts.count(cost.most(), "point")
        + (cost.isForm() ? " of form" : " of the part " + Labels.of(cost.part()).label())
        + (among.isEmpty() ? "" : ", by share of the " + among)
        + ".";
  }
}

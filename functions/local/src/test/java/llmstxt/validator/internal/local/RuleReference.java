package llmstxt.validator.internal.local;

import java.io.IOException;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.layers.llmstxt.judge.Points;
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

      The score starts at 100, and rates the llms.txt alone. A rule that is counted by share costs that share of its most, \
      rounded up: one dead link in 500 costs 1 point, and ten in 20 cost 35. What could not be checked costs nothing. Nor does a guess from words alone, which is reported as a tip (info).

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
    Points.Cost cost = Points.table().get(rule.id());
    if (cost == null) {
      return "Costs no points.";
    }
    String among =
        switch (cost.among()) {
          case FILE -> "";
          case VERDICTS -> "links that were asked";
          case LINKS -> "links";
          case ITEMS -> "list items";
          case SECTIONS -> "sections";
          case INDEXES -> "nested indexes";
        };
    return among.isEmpty()
        ? "Costs " + cost.most() + " points."
        : "Costs up to " + cost.most() + " points, by share of the " + among + ".";
  }
}

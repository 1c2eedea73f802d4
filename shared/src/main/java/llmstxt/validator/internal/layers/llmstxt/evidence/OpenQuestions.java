package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import llmstxt.validator.internal.evidence.Doubt;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.report.LinkCounts;
import org.jspecify.annotations.Nullable;

/** Lists what stayed unknown in following an llms.txt, what bears on the score first. */
final class OpenQuestions {
  private final List<Doubt> doubts = new ArrayList<>();

  private OpenQuestions() {}

  static List<Doubt> about(Listing top) {
    OpenQuestions open = new OpenQuestions();
    top.withNested().forEach(open::links);
    Surroundings around = top.around();
    open.add(around.robots(), "It is not known what robots.txt allows.");
    top.withNested()
        .flatMap(file -> file.around().nested().stream())
        .forEach(index -> open.add(index, "A nested index could not be read."));
    around
        .corrections()
        .forEach(
            correction ->
                open.add(correction, "A likely correction of dead links could not be tried."));
    around.markdown().stream()
        .flatMap(trial -> trial.ways().values().stream())
        // Where one way works, a lasting refusal of another changes nothing that is reported.
        .filter(
            way ->
                way.unanswered().filter(Obstacle::mayPass).isPresent() || !around.servesMarkdown())
        .forEach(way -> open.add(way, "It is not known whether a page has a Markdown version."));
    open.add(around.sitemap(), "The sitemap could not be read.");
    open.add(around.full(), "It is not known whether there is an llms-full.txt.");
    return open.doubts;
  }

  private void add(@Nullable Outcome<?> outcome, String summary) {
    if (outcome != null) {
      outcome.unanswered().ifPresent(why -> doubts.add(why.leaves(summary)));
    }
  }

  /** A link's own lack of an answer is said with the link, unless most links share it. */
  private void links(Listing file) {

    Set<String> limits = new HashSet<>();
    file.linksThatAre(Verdict.Unchecked.class).values().stream()
        .map(Verdict.Unchecked::limit)
        .filter(Objects::nonNull)
        .filter(limit -> limits.add(limit.reason()))
        .forEach(
            limit ->
                doubts.add(
                    limit.leaves(
                        "Some links were not checked, because a limit on time or requests was"
                            + " reached.")));
    file.linksThatAre(Verdict.Unverified.class).values().stream()
        .map(Verdict.Unverified::control)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            control ->
                doubts.add(
                    control.leaves(
                        "It is not known whether the site answers every address with one page, or"
                            + " whether a short page is whole.")));
    LinkCounts links = file.counts();
    if (links.unverified() > links.ok() + links.broken()) {
      doubts.add(
          new Doubt(
              "links-unverified", "Most of the links that were asked gave no verdict.", null));
    }
  }
}

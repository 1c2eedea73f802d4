package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** Sums up what an agent gets by following the file, for rules and for the report alike. */
public final class Reach {

  private Reach() {}

  /** Whether the site serves Markdown in any way. Null if no link was checked. */
  public static LlmsTxt.@Nullable Markdown markdown(LlmsFile file) {
    if (file.verdicts().isEmpty()) {
      return null;
    }
    List<MarkdownTrial> trials = file.around().markdown();
    List<String> ways =
        trials.stream()
            .flatMap(trial -> trial.waysThatWork().keySet().stream())
            .distinct()
            .sorted()
            .map(Texts::id)
            .toList();
    boolean isRuledOut =
        !trials.isEmpty()
            && trials.stream()
                .allMatch(trial -> trial.ways().keySet().stream().allMatch(trial::rulesOut))
            && !file.hasUnreadLinks()
            && file.withNested()
                .flatMap(Reach::ownContent)
                .allMatch(
                    ok ->
                        ok.content().twin() == null
                            || trials.stream()
                                .anyMatch(
                                    trial -> trial.ways().containsKey(MarkdownTrial.Way.ALTERNATE)))
            && file.withNested().noneMatch(LlmsFile::hasUndecidedPage);
    Status status =
        linksToMarkdown(file) || !ways.isEmpty()
            ? Status.PRESENT
            : isRuledOut ? Status.ABSENT : Status.UNKNOWN;
    return new LlmsTxt.Markdown(status, trials.size(), ways);
  }

  /** How many working links give each kind of content. */
  public static Map<String, Integer> content(LlmsFile file) {
    Map<String, Integer> kinds = new TreeMap<>();
    file.linksThatAre(LinkVerdict.Ok.class)
        .values()
        .forEach(ok -> kinds.merge(Texts.id(ok.content().kind()), 1, Integer::sum));
    return kinds;
  }

  private static boolean linksToMarkdown(LlmsFile file) {
    return file.withNested()
        .flatMap(Reach::ownContent)
        .anyMatch(ok -> ok.content().kind() == Content.Kind.MARKDOWN && !Urls.isLlmsFile(ok.url()));
  }

  public static Stream<LinkVerdict.Ok> ownContent(LlmsFile file) {
    return file.linksThatAre(LinkVerdict.Ok.class).values().stream()
        .filter(ok -> Urls.sameSite(ok.url(), file.document().url()));
  }
}

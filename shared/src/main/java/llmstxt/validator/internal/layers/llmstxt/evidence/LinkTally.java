package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.report.Report;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The distinct addresses that a file and its nested indexes send an agent to. */
public final class LinkTally {
  private final Map<HttpUrl, LinkVerdict> verdicts = new LinkedHashMap<>();
  private final Set<HttpUrl> indexes = new HashSet<>();
  private final Set<HttpUrl> relative = new HashSet<>();
  private final Set<HttpUrl> chosen = new HashSet<>();

  public LinkTally(LlmsFile top) {
    top.withNested().forEach(file -> indexes.add(file.document().url()));
    for (LlmsFile file : top.withNested().toList()) {
      chosen.addAll(file.verdicts().keySet());
      file.document()
          .targets()
          .forEach(
              (url, link) -> {
                verdicts.putIfAbsent(url, file.verdict(link));
                if (!link.isFetchable()) {
                  relative.add(url);
                }
              });
    }
  }

  /**
   * The verdicts on pages: not on indexes that were read, nor on local addresses that are only
   * mentioned.
   */
  private Stream<LinkVerdict> ofPages() {
    return verdicts.entrySet().stream()
        .filter(link -> !indexes.contains(link.getKey()))
        .map(Map.Entry::getValue)
        .filter(verdict -> !(verdict instanceof LinkVerdict.Ok ok && indexes.contains(ok.url())))
        .filter(verdict -> !verdict.equals(LinkVerdict.Unchecked.MENTIONED));
  }

  public int total() {
    return (int) ofPages().count();
  }

  public int count(Class<? extends LinkVerdict> type) {
    return (int) ofPages().filter(type::isInstance).count();
  }

  public int withVerdict() {
    return count(LinkVerdict.Ok.class) + count(LinkVerdict.Broken.class);
  }

  /**
   * How many of a draft's links are relative, and cannot be requested because the draft has no URL.
   */
  int relative() {
    return (int) relative.stream().filter(url -> !indexes.contains(url)).count();
  }

  /** What stood in the way of each link that was chosen, and is unverified or unchecked. */
  List<Obstacle> obstacles(Class<? extends LinkVerdict> type) {
    return ofPages().filter(type::isInstance).flatMap(link -> link.unanswered().stream()).toList();
  }

  /** Null unless some links were asked, and others were left out. */
  public Report.@Nullable Sample sample() {
    int all = verdicts.size() - relative.size();
    return chosen.isEmpty() || chosen.size() >= all ? null : new Report.Sample(chosen.size(), all);
  }
}

package llmstxt.validator.internal.layers.llmstxt.evidence;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.report.Report;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The distinct addresses that a file and its nested indexes send an agent to. */
public final class LinkTally {
  /** Without the indexes that were read, and the local addresses that are only mentioned. */
  private final List<LinkVerdict> ofPages = new ArrayList<>();

  private int fetchable;
  private int relative;
  private int chosen;

  public LinkTally(LlmsFile top) {
    this(top.withNested().toList());
  }

  public LinkTally(List<LlmsFile> files) {
    Set<HttpUrl> indexes = files.stream().map(file -> file.document().url()).collect(toSet());
    Set<HttpUrl> seen = new HashSet<>();
    for (LlmsFile file : files) {
      file.document()
          .targets()
          .forEach(
              (url, link) -> {
                // One file's targets are distinct already.
                if (files.size() == 1 || seen.add(url)) {
                  add(link, file.verdicts().get(url), indexes);
                }
              });
    }
  }

  private void add(Link link, @Nullable LinkVerdict verdict, Set<HttpUrl> indexes) {
    boolean isIndex =
        indexes.contains(link.url())
            || (verdict instanceof LinkVerdict.Ok ok && indexes.contains(ok.url()));
    chosen += verdict == null ? 0 : 1;
    fetchable += link.isFetchable() ? 1 : 0;
    relative += link.isFetchable() || isIndex ? 0 : 1;
    if (!isIndex && !LinkVerdict.Unchecked.MENTIONED.equals(verdict)) {
      ofPages.add(requireNonNullElse(verdict, LinkVerdict.Unchecked.NOT_CHOSEN));
    }
  }

  public int total() {
    return ofPages.size();
  }

  public int count(Class<? extends LinkVerdict> type) {
    return (int) ofPages.stream().filter(type::isInstance).count();
  }

  /** How many were chosen to be asked, whatever came of it. */
  public int asked() {
    return (int)
        ofPages.stream()
            .filter(
                verdict ->
                    !(verdict instanceof LinkVerdict.Unchecked) || verdict.unanswered().isPresent())
            .count();
  }

  public int withVerdict() {
    return count(LinkVerdict.Ok.class) + count(LinkVerdict.Broken.class);
  }

  /**
   * How many of a draft's links are relative, and cannot be requested because the draft has no URL.
   */
  int relative() {
    return relative;
  }

  /** What stood in the way of each link that was chosen, and is unverified or unchecked. */
  List<Obstacle> obstacles(Class<? extends LinkVerdict> type) {
    return ofPages.stream()
        .filter(type::isInstance)
        .flatMap(link -> link.unanswered().stream())
        .toList();
  }

  /** Null unless some links were asked, and others were left out. */
  public Report.@Nullable Sample sample() {
    return chosen == 0 || chosen >= fetchable ? null : new Report.Sample(chosen, fetchable);
  }
}

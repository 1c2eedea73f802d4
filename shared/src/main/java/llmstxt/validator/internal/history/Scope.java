package llmstxt.validator.internal.history;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.layers.llmstxt.evidence.OpenQuestions;
import llmstxt.validator.internal.layers.llmstxt.rules.LlmsTxtRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.LinkRules;
import llmstxt.validator.internal.layers.llmstxt.rules.reach.ReachRules;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Outline;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Unanswered;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Where a check looked for the faults of an llms.txt. It is read off the report, and errs towards
 * "did not look". Addresses are kept as hashes, so that a watch can store it.
 *
 * @param origin the file's, against which a fault's address is resolved if it is only a path
 */
public record Scope(String origin, Map<Need, Seen> needs) {
  /** Stands for an address that was not recorded. */
  public static final String ANYWHERE = "?";

  private static final int MOST_ADDRESSES = 5000;

  /** What must have been seen for a fault's absence to mean anything. */
  enum Need {
    TEXT,
    INDEX,
    LINK,
    ALL_LINKS,
    PAGE,
    COMPARISON,
    INNER_LINKS,
    ROBOTS,
    WHOLE_SITE,
    /** Every question was answered. */
    NO_DOUBT
  }

  /**
   * The addresses at which one need was met.
   *
   * @param except if not null, it was also met at every address but these
   */
  record Seen(Set<Integer> at, @Nullable Set<Integer> except) {
    static Seen all(boolean wasSeen) {
      return new Seen(Set.of(), wasSeen ? Set.of() : null);
    }

    boolean has(@Nullable Integer address) {
      return address == null
          ? Set.of().equals(except)
          : at.contains(address) || (except != null && !except.contains(address));
    }

    Seen or(Seen later) {
      Set<Integer> both = new TreeSet<>(later.at);
      at.stream().limit(Math.max(0, MOST_ADDRESSES - both.size())).forEach(both::add);
      return new Seen(
          both,
          except == null
              ? later.except
              : except.stream().filter(address -> !later.has(address)).collect(toSet()));
    }
  }

  /** With one of these, the file's other faults are not judged. */
  private static final Set<String> UNREADABLE =
      Set.of(
          "file-empty",
          "file-not-markdown",
          "file-fenced",
          "file-full-text",
          "code-fence-unclosed");

  private static final Map<String, List<Need>> NEEDS = needsByRule();

  private static Map<String, List<Need>> needsByRule() {
    Map<String, List<Need>> needs = new HashMap<>();
    BiConsumer<List<? extends Rule<?>>, List<Need>> set =
        (rules, all) -> rules.forEach(rule -> needs.put(rule.about().id(), all));
    List<Need> compared = List.of(Need.TEXT, Need.INDEX, Need.COMPARISON);
    set.accept(LlmsTxtRules.all(), List.of(Need.TEXT, Need.INDEX));
    set.accept(LinkRules.ALL, List.of(Need.TEXT, Need.INDEX, Need.LINK));
    set.accept(ReachRules.ALL, List.of(Need.TEXT, Need.WHOLE_SITE));
    set.accept(LlmsTxtRules.MISSING, List.of());
    needs.replaceAll(
        (rule, usual) ->
            switch (rule) {
              case "link-large", "pages-same-text", "markdown-fence-unclosed" ->
                  List.of(Need.TEXT, Need.INDEX, Need.PAGE);
              case "page-link-broken" -> List.of(Need.TEXT, Need.INNER_LINKS);
              case "nested-index-poor" -> List.of(Need.TEXT, Need.INDEX, Need.LINK);
              case "robots-blocks-file", "robots-blocks-links" ->
                  List.of(Need.TEXT, Need.INDEX, Need.ROBOTS);
              case "describedby-broken",
                  "full-file-hollow",
                  "link-not-markdown",
                  "link-anchor-missing" ->
                  Stream.concat(usual.stream(), Stream.of(Need.NO_DOUBT)).toList();
              default ->
                  UNREADABLE.contains(rule)
                      ? List.of(Need.INDEX)
                      : rule.startsWith("markdown-") ? compared : usual;
            });
    return needs;
  }

  static Scope of(Report report) {
    LlmsTxt file = report.llmsTxt();
    HttpUrl url = HttpUrl.parse(String.valueOf(file.url()));
    Scope scope = new Scope(url == null ? "" : Urls.origin(url), new EnumMap<>(Need.class));
    if (file.links() != null) {
      scope.read(report, file.links());
    }
    return scope;
  }

  private void read(Report report, LinkCounts ofMain) {
    LlmsTxt file = report.llmsTxt();
    List<Unanswered> open =
        report.unanswered().stream()
            .filter(question -> question.layer() == Layer.LLMS_TXT)
            .toList();
    List<LlmsTxt.Index> indexes = file.allNested();
    List<Outline> outlines =
        Stream.concat(
                Stream.ofNullable(file.outline()),
                indexes.stream().flatMap(index -> Stream.ofNullable(index.outline())))
            .toList();
    List<Outline.Entry> links =
        outlines.stream()
            .flatMap(outline -> outline.sections().stream())
            .flatMap(section -> section.links().stream())
            .toList();
    Map<Boolean, List<Outline.Entry>> byWorks =
        links.stream().collect(partitioningBy(link -> link.verdict().equals("ok")));
    List<Outline.Entry> working = requireNonNull(byWorks.get(true));
    List<Outline.Entry> others = requireNonNull(byWorks.get(false));
    boolean areNamed =
        !outlines.isEmpty()
            && others.size() <= MOST_ADDRESSES
            && outlines.stream().allMatch(outline -> outline.omitted() == null);
    boolean areDecided =
        Stream.concat(Stream.of(ofMain), indexes.stream().map(LlmsTxt.Index::links))
            .allMatch(counts -> counts.unchecked() + counts.unverified() == 0);
    boolean isCut =
        open.stream().anyMatch(question -> question.reason().equals(Reason.FILE_CUT.id()));
    Set<String> poor =
        report.findings().stream()
            .filter(finding -> finding.rule().equals("nested-index-poor"))
            .flatMap(finding -> finding.places().stream())
            .map(place -> String.valueOf(place.url()))
            .collect(toSet());
    boolean areIndexesRead =
        file.gets() != null
            && poor.isEmpty()
            && (areNamed
                ? others.stream().noneMatch(link -> link.url().endsWith("/llms.txt"))
                : areDecided)
            && open.stream().noneMatch(OpenQuestions::isOfIndex);

    needs.put(
        Need.TEXT,
        Seen.all(
            !isCut
                && report.findings().stream()
                    .noneMatch(
                        finding -> finding.file() == null && UNREADABLE.contains(finding.rule()))));
    needs.put(
        Need.INDEX,
        new Seen(
            Stream.concat(
                    Stream.of(""),
                    indexes.stream().map(LlmsTxt.Index::url).filter(index -> !poor.contains(index)))
                .map(index -> hash(Need.INDEX, index))
                .collect(toSet()),
            areIndexesRead ? Set.of() : null));
    needs.put(
        Need.LINK,
        areNamed
            ? new Seen(Set.of(), hashes(Need.LINK, others.stream()))
            : new Seen(hashes(Need.LINK, working.stream()), areDecided ? Set.of() : null));

    // A page's faults name its Markdown, which may be anywhere. So one that is not named here
    // counts as gone only if every page was seen.
    LlmsTxt.PagesRead pages = file.pages();
    boolean areRead =
        areIndexesRead && pages != null && file.gets() != null && file.gets().characters() != null;
    boolean areCompared =
        areRead && pages != null && pages.compared() + pages.withoutOtherForm() == pages.read();
    Set<Integer> unread = hashes(Need.PAGE, others.stream());
    Seen read =
        new Seen(
            hashes(Need.PAGE, working.stream().filter(link -> link.page() != null)),
            areRead ? unread : null);
    needs.put(Need.ALL_LINKS, Seen.all(areDecided));
    needs.put(Need.PAGE, read);
    needs.put(
        Need.COMPARISON,
        new Seen(
            hashes(Need.PAGE, working.stream().filter(link -> "compared".equals(link.page()))),
            areCompared ? unread : null));
    needs.put(
        Need.INNER_LINKS,
        pages != null && pages.linksChecked() == pages.links() ? read : Seen.all(false));
    needs.put(Need.ROBOTS, Seen.all(open.stream().noneMatch(OpenQuestions::isOfRobots)));
    needs.put(Need.NO_DOUBT, Seen.all(open.isEmpty() && report.sample() == null && areDecided));
    needs.put(
        Need.WHOLE_SITE,
        Seen.all(
            areIndexesRead
                && file.coverage() != null
                && Boolean.TRUE.equals(file.coverage().exact())));
  }

  private Set<Integer> hashes(Need need, Stream<Outline.Entry> links) {
    return links.limit(MOST_ADDRESSES).map(link -> hash(need, link.url())).collect(toSet());
  }

  private int hash(Need need, String address) {
    HttpUrl url = Urls.resolve(HttpUrl.parse(origin), address);
    if (address.isEmpty() || url == null) {
      return address.hashCode();
    }
    HttpUrl whole = url.newBuilder().fragment(null).build();
    boolean isOfPage = need != Need.INDEX && need != Need.LINK;
    return (isOfPage ? Urls.pageKey(whole) : whole.toString()).hashCode();
  }

  /** Whether the check would have found this fault of the llms.txt, had it been there. */
  boolean covers(Changes.Item fault) {
    return NEEDS.getOrDefault(fault.rule(), List.of(Need.NO_DOUBT)).stream()
        .allMatch(
            need -> {
              String address =
                  switch (need) {
                    case INDEX -> requireNonNullElse(fault.file(), "");
                    case INNER_LINKS -> fault.file();
                    case LINK, PAGE, COMPARISON -> fault.url();
                    default -> null;
                  };
              Seen seen = needs.getOrDefault(need, Seen.all(false));
              if (address == null && need == Need.LINK) {
                return needs.getOrDefault(Need.ALL_LINKS, Seen.all(false)).has(null);
              }
              return seen.has(
                  address == null || address.equals(ANYWHERE) ? null : hash(need, address));
            });
  }

  /** Where either this check or a later one looked. */
  public Scope or(Scope later) {
    Map<Need, Seen> both = new EnumMap<>(Need.class);
    both.putAll(needs);
    later.needs.forEach((need, seen) -> both.merge(need, seen, Seen::or));
    return new Scope(later.origin.isEmpty() ? origin : later.origin, both);
  }
}

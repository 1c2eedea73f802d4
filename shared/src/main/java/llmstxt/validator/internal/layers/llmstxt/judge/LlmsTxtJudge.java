package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Generator;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.layers.llmstxt.evidence.LinkTally;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.evidence.Pages;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteFacts;
import llmstxt.validator.internal.layers.llmstxt.rules.GeneratorRemedies;
import llmstxt.validator.internal.layers.llmstxt.rules.LlmsTxtRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.Reach;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Fingerprints;
import llmstxt.validator.internal.rules.Grouping;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Judges an llms.txt: its status, findings and score, and its corrected file. */
public final class LlmsTxtJudge {
  private final View view;

  /** Each nested index's results, by its address. */
  private final Map<HttpUrl, List<RuleResult>> ofIndexes = new HashMap<>();

  public LlmsTxtJudge(View view) {
    this.view = view;
  }

  public LayerResult judge(LlmsTxtEvidence evidence) {
    List<RuleResult> ofSearch =
        view.ignored().leaveOut(RuleResult.of(LlmsTxtRules.SEARCH, evidence));
    return evidence
        .file()
        .match(
            file -> present(file, evidence, ofSearch),
            why -> missing(Status.ABSENT, why, evidence, ofSearch),
            why -> missing(Status.UNKNOWN, why, evidence, ofSearch));
  }

  private LayerResult present(LlmsFile file, LlmsTxtEvidence evidence, List<RuleResult> ofSearch) {
    String generator = Generator.of(file.document(), evidence.siteBuilder());
    List<RuleResult> own = LlmsTxtRules.judge(file);
    List<RuleResult> all = ofSite(file, own, ofSearch);
    List<RuleResult> results =
        GeneratorRemedies.apply(generator, evidence.siteBuilder(), view.ignored().leaveOut(all));
    Points points = new Points(results, file.withNested().toList());
    List<Deduction> deductions = points.deductions();
    List<Finding> findings =
        new Grouping(
                file.source(),
                new Fingerprints(file.document().url()),
                view.places(),
                view.gate().baseline())
            .findings(results, deductions);
    LinkTally links = new LinkTally(file);
    LlmsTxt.Coverage coverage = new CoverageReport(file, points).build();
    int score = points.score();
    return new LayerResult(
        // Ignoring a finding does not make the file conform.
        describe(
            file,
            RuleResult.conform(all),
            coverage,
            gets(file, links),
            generator,
            evidence.search().steps()),
        findings,
        new LayerResult.Scoring(
            Layer.LLMS_TXT,
            score,
            deductions,
            decision ->
                Headline.of(score, findings.stream(), links, evidence.openQuestions(), decision)
                    + Headline.scope(file, links),
            Figures.of(file, coverage),
            links.sample(),
            Rewriter.of(
                file,
                view.ignored().leaveOut(own),
                generator,
                view,
                other ->
                    new Points(
                            GeneratorRemedies.apply(
                                generator,
                                evidence.siteBuilder(),
                                view.ignored()
                                    .leaveOut(ofSite(other, LlmsTxtRules.judge(other), ofSearch))),
                            other.withNested().toList())
                        .score())));
  }

  private List<RuleResult> ofSite(LlmsFile top, List<RuleResult> own, List<RuleResult> ofSearch) {
    return LlmsTxtRules.ofSite(
        top,
        Stream.concat(own.stream(), ofSearch.stream()).toList(),
        index ->
            ofIndexes.computeIfAbsent(
                index.document().url(), url -> LlmsTxtRules.judge(index, top)));
  }

  private List<LlmsTxt.Index> indexesBelow(LlmsFile file, Pages pages) {
    return file.around().nestedRead().stream().map(index -> index(index, pages)).toList();
  }

  private LlmsTxt.Index index(LlmsFile file, Pages pages) {
    HttpUrl url = file.document().url();
    List<RuleResult> all = requireNonNull(ofIndexes.get(url));
    List<RuleResult> results = view.ignored().leaveOut(all);
    Points points = new Points(results, List.of(file));
    return new LlmsTxt.Index(
        address(url),
        title(file),
        points.score(),
        RuleResult.conform(all),
        file.counts(),
        new Grouping(file.source(), new Fingerprints(url), view.nestedPlaces(), null)
            .findings(results, points.deductions()),
        indexesBelow(file, pages),
        view.fullDetail() ? OutlineBuilder.of(file, pages) : null);
  }

  private static LlmsTxt.@Nullable PagesRead pagesRead(Pages pages) {
    Collection<ListedPage> read = pages.listed().values();
    return read.isEmpty()
        ? null
        : new LlmsTxt.PagesRead(
            read.size(),
            (int) pages.comparisons().count(),
            (int) read.stream().filter(page -> page.comparison() instanceof Outcome.No).count(),
            pages.innerLinks().total(),
            pages.innerLinks().checked());
  }

  /** Null if an index was not read, since its links would seem to be gone. */
  private static LlmsTxt.@Nullable Gets gets(LlmsFile top, LinkTally links) {
    Pages pages = top.around().pages();
    boolean readAll =
        !top.verdicts().isEmpty()
            && links.sample() == null
            && pages.unread().isEmpty()
            && top.withNested().noneMatch(LlmsFile::hasUndecidedPage);
    boolean hasUnreadIndex =
        top.hasUnreadLinks()
            || (top.verdicts().isEmpty()
                && top.document().targets().keySet().stream()
                    .anyMatch(url -> Urls.fileName(url).equals("llms.txt")));
    return hasUnreadIndex
        ? null
        : new LlmsTxt.Gets(
            links.total() - links.count(LinkVerdict.Broken.class),
            readAll
                ? pages.listed().values().stream().mapToLong(ListedPage::characters).sum()
                : null);
  }

  private LlmsTxt describe(
      LlmsFile file,
      boolean conforms,
      LlmsTxt.@Nullable Coverage coverage,
      LlmsTxt.@Nullable Gets gets,
      @Nullable String generator,
      List<Step> steps) {
    List<LlmsTxt.Index> nested = indexesBelow(file, file.around().pages());
    Document document = file.document();
    SiteFacts around = file.around();
    LinkCounts links = file.counts();
    int size = file.source().size();
    String summary =
        (file.serving() == null ? "The draft " : "A text file is served. It ")
            + (conforms ? "conforms" : "does not conform")
            + " to the specification, and has "
            + Texts.count(links.total(), "link")
            + ".";
    return new LlmsTxt(
        Status.PRESENT,
        null,
        document.hasUrl() ? address(document.url()) : null,
        conforms,
        title(file),
        links,
        size,
        Texts.estimateTokens(size),
        generator,
        around.fullSeen().map(LlmsTxtJudge::address).orElse(null),
        summary,
        steps,
        links.ok() == 0 ? null : Reach.content(file),
        Reach.markdown(file),
        coverage,
        pagesRead(around.pages()),
        gets,
        Stream.of(FetchTool.values()).map(file::readBy).toList(),
        nested.isEmpty() ? null : nested,
        around.nestedLeft() == 0 ? null : around.nestedLeft(),
        view.fullDetail() ? OutlineBuilder.of(file, around.pages()) : null);
  }

  /** The finding that the file is missing cannot be ignored, since the score would then be 100. */
  private static LayerResult missing(
      Status status, Obstacle why, LlmsTxtEvidence evidence, List<RuleResult> ofSearch) {
    List<RuleResult> results =
        Stream.concat(RuleResult.of(LlmsTxtRules.MISSING, evidence).stream(), ofSearch.stream())
            .toList();
    Points points = new Points(results, List.of());
    List<Deduction> deductions = points.deductions();
    boolean isAbsent = status == Status.ABSENT;
    HttpUrl place = requireNonNullElse(evidence.search().asked(), Document.NOWHERE);
    return new LayerResult(
        new LlmsTxt(
            status,
            why.reason().id(),
            evidence.search().asked() == null ? null : address(place),
            isAbsent ? false : null,
            null,
            null,
            null,
            null,
            null,
            null,
            why.sentence().toString(),
            evidence.search().steps(),
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null),
        new Grouping(null, new Fingerprints(place), Limits.PLACES, null)
            .findings(results, deductions),
        new LayerResult.Scoring(
            Layer.LLMS_TXT,
            isAbsent ? points.score() : null,
            deductions,
            decision -> isAbsent ? Headline.ABSENT : Headline.UNKNOWN,
            List.of(),
            null,
            LayerResult.Files.NONE));
  }

  private static @Nullable String title(LlmsFile file) {
    return file.document().name().isEmpty() ? null : Texts.clean(file.document().name());
  }

  private static String address(HttpUrl url) {
    return Texts.clean(url.toString(), Limits.URL_LENGTH);
  }
}

package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Generator;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.layers.llmstxt.evidence.LinkTally;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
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

  /**
   * The rule results that the caller has not ignored.
   *
   * @param own those on the file's text and links, which may have edits
   * @param all with those on the indexes below it
   * @param conforms counts ignored results too, since ignoring a finding does not fix it
   */
  private record Judged(
      List<RuleResult> own, List<RuleResult> all, boolean conforms, List<LlmsTxt.Index> nested) {}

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
    Judged judged = judge(file, ofSearch);
    List<Deduction> deductions = Points.deductions(judged.all(), file);
    List<Finding> findings =
        new Grouping(file.source(), new Fingerprints(file.document().url(), ""), view.places())
            .findings(GeneratorRemedies.apply(generator, judged.all()), deductions);
    LinkTally links = new LinkTally(file);
    LlmsTxt report = describe(file, judged, generator, evidence.search().steps());
    List<LlmsTxt.Index> nested = report.allNested();
    int score = Points.score(deductions);
    return new LayerResult(
        report,
        findings,
        new LayerResult.Scoring(
            Layer.LLMS_TXT,
            score,
            deductions,
            nested,
            decision ->
                Headline.of(
                    score,
                    Stream.concat(
                        findings.stream(),
                        nested.stream().flatMap(index -> index.findings().stream())),
                    links,
                    evidence.openQuestions(),
                    decision),
            links.sample(),
            Rewriter.of(
                file,
                judged.own(),
                generator,
                view,
                other -> Points.score(Points.deductions(judge(other, ofSearch).all(), other)))));
  }

  private Judged judge(LlmsFile file, List<RuleResult> ofSearch) {
    List<LlmsTxtRules.NestedIndex> nested =
        file.around().nestedRead().stream()
            .map(below -> new LlmsTxtRules.NestedIndex(file.linkTo(below), index(below)))
            .toList();
    List<RuleResult> results = LlmsTxtRules.judge(file);
    List<RuleResult> own = view.ignored().leaveOut(results);
    List<RuleResult> ofNested = view.ignored().leaveOut(RuleResult.of(LlmsTxtRules.NESTED, nested));
    return new Judged(
        own,
        Stream.of(own, ofSearch, ofNested).flatMap(List::stream).toList(),
        RuleResult.conform(results),
        nested.stream().map(LlmsTxtRules.NestedIndex::judged).toList());
  }

  private LlmsTxt.Index index(LlmsFile file) {
    Judged judged = judge(file, List.of());
    List<Deduction> deductions = Points.deductions(judged.all(), file);
    HttpUrl url = file.document().url();
    return new LlmsTxt.Index(
        address(url),
        title(file),
        Points.score(deductions),
        judged.conforms(),
        file.counts(),
        new Grouping(file.source(), new Fingerprints(url, url.encodedPath()), view.nestedPlaces())
            .findings(judged.all(), deductions),
        judged.nested(),
        view.fullDetail() ? OutlineBuilder.of(file) : null);
  }

  private LlmsTxt describe(
      LlmsFile file, Judged judged, @Nullable String generator, List<Step> steps) {
    Document document = file.document();
    SiteFacts around = file.around();
    LinkCounts links = file.counts();
    int size = file.source().size();
    String summary =
        (file.serving() == null ? "The draft " : "A text file is served. It ")
            + (judged.conforms() ? "conforms" : "does not conform")
            + " to the specification, and has "
            + Texts.count(links.total(), "link")
            + ".";
    return new LlmsTxt(
        Status.PRESENT,
        null,
        document.hasUrl() ? address(document.url()) : null,
        judged.conforms(),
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
        Reach.coverage(file),
        judged.nested().isEmpty() ? null : judged.nested(),
        around.nestedLeft() == 0 ? null : around.nestedLeft(),
        view.fullDetail() ? OutlineBuilder.of(file) : null);
  }

  /** The finding that the file is missing cannot be ignored, since the score would then be 100. */
  private static LayerResult missing(
      Status status, Obstacle why, LlmsTxtEvidence evidence, List<RuleResult> ofSearch) {
    List<RuleResult> results =
        Stream.concat(RuleResult.of(LlmsTxtRules.MISSING, evidence).stream(), ofSearch.stream())
            .toList();
    List<Deduction> deductions = Points.deductions(results, null);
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
            null),
        new Grouping(null, new Fingerprints(place, ""), Limits.PLACES)
            .findings(results, deductions),
        new LayerResult.Scoring(
            Layer.LLMS_TXT,
            isAbsent ? Points.score(deductions) : null,
            deductions,
            List.of(),
            decision -> isAbsent ? Headline.ABSENT : Headline.UNKNOWN,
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

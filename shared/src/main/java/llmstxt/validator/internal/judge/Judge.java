package llmstxt.validator.internal.judge;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Generator;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.rules.A2aRules;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Surroundings;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.layers.llmstxt.rules.file.FileRules;
import llmstxt.validator.internal.layers.llmstxt.rules.links.Reach;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.layers.webmcp.rules.WebMcpRules;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.A2a;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Step;
import llmstxt.validator.report.WebMcp;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Builds the report. The same evidence always gives the same one. */
public final class Judge {
  private static final Ignored NOTHING = new Ignored(List.of());

  private final Options options;
  private final Ignored ignored;
  private final Deadline deadline;

  /** The deadline bounds only the work on the corrected file. */
  public Judge(Options options, Deadline deadline) {
    this.options = options;
    this.deadline = deadline;
    ignored = new Ignored(options.ignored());
  }

  /** A file's rulings, apart from and together with those on the indexes below it. */
  private record Judged(List<Ruling> own, List<Ruling> all, List<LlmsTxt.Index> nested) {}

  public Report report(Evidence evidence, boolean withFix, Instant now) {
    Listing listing = evidence.file() instanceof Listing found ? found : null;
    Judged judged =
        listing != null
            ? judge(listing)
            : new Judged(
                List.of(),
                Ruling.of(FileRules.MISSING, (NoFile) evidence.file(), NOTHING),
                List.of());
    LlmsTxt llmsTxt =
        listing != null
            ? present(listing, judged, evidence.steps())
            : missing((NoFile) evidence.file(), evidence.steps());
    List<Deduction> deductions = Points.deductions(judged.all(), listing);

    List<Ruling> rulings = new ArrayList<>(judged.all());
    WebMcpPage tools = evidence.tools();
    A2aEvidence agent = evidence.agent();
    WebMcp webmcp =
        tools == null ? null : WebMcpStatus.of(tools, Ruling.of(WebMcpRules.ALL, tools, NOTHING));
    A2a a2a = agent == null ? null : A2aStatus.of(agent, Ruling.of(A2aRules.ALL, agent, NOTHING));
    rulings.addAll(tools == null ? List.of() : Ruling.of(WebMcpRules.ALL, tools, ignored));
    rulings.addAll(agent == null ? List.of() : Ruling.of(A2aRules.ALL, agent, ignored));

    Fixer.Result fix =
        withFix && listing != null ? new Fixer(ignored, deadline).fix(listing, judged.own()) : null;
    Listing fixed = fix == null ? null : fix.fixed();
    String incomplete = incomplete(evidence, listing);
    return new Report(
        evidence.url() == null ? null : evidence.url().toString(),
        llmsTxt.status() == Status.UNKNOWN ? null : Points.score(deductions),
        deductions,
        incomplete == null,
        incomplete,
        llmsTxt,
        webmcp,
        a2a,
        new Grouping(listing == null ? null : listing.source(), Limits.PLACES)
            .findings(rulings, deductions),
        fixed == null ? null : fixed.source().whole(),
        fix == null
            ? null
            : new Report.Fix(
                fixed == null ? null : Points.score(Points.deductions(judge(fixed).all(), fixed)),
                fix.rules(),
                fix.omitted()),
        now.truncatedTo(ChronoUnit.SECONDS).toString(),
        false,
        Catalog.VERSION);
  }

  private Judged judge(Listing file) {
    List<LlmsTxt.Index> nested = file.around().nested().stream().map(this::index).toList();
    List<Ruling> own = Ruling.of(Catalog.LISTING, file, ignored);
    return new Judged(
        own,
        Stream.concat(own.stream(), Ruling.of(Catalog.NESTED, nested, ignored).stream()).toList(),
        nested);
  }

  private LlmsTxt.Index index(Listing file) {
    Judged judged = judge(file);
    List<Deduction> deductions = Points.deductions(judged.all(), file);
    return new LlmsTxt.Index(
        address(file.document().url()),
        title(file),
        Points.score(deductions),
        Ruling.conform(judged.all()),
        file.counts(),
        new Grouping(file.source(), Limits.NESTED_PLACES).findings(judged.all(), deductions),
        judged.nested());
  }

  private LlmsTxt present(Listing file, Judged judged, List<Step> steps) {
    Document document = file.document();
    Surroundings around = file.around();
    LinkCounts links = file.counts();
    boolean conforms = Ruling.conform(judged.all());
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
        Generator.of(file.source()),
        around.full() == null ? null : address(around.full()),
        summary,
        steps,
        links.ok() == 0 ? null : Reach.content(file),
        Reach.markdown(file),
        Reach.coverage(file),
        judged.nested().isEmpty() ? null : judged.nested(),
        around.nestedLeft() == 0 ? null : around.nestedLeft(),
        options.fullDetail() ? Outlines.of(file) : null);
  }

  private static LlmsTxt missing(NoFile file, List<Step> steps) {
    return new LlmsTxt(
        file.status(),
        file.reason(),
        file.url() == null ? null : address(file.url()),
        file.status() == Status.ABSENT ? false : null,
        null,
        null,
        null,
        null,
        null,
        null,
        file.seen().toString(),
        steps,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  private static @Nullable String title(Listing file) {
    return file.document().name().isEmpty() ? null : Texts.clean(file.document().name());
  }

  private static String address(HttpUrl url) {
    return Texts.clean(url.toString(), Limits.URL_LENGTH);
  }

  private static @Nullable String incomplete(Evidence evidence, @Nullable Listing file) {
    if (evidence.outOfTime()) {
      return "Time ran out before everything was checked.";
    }
    if (file == null) {
      return null;
    }
    if (file.verdicts().values().stream()
        .anyMatch(
            verdict ->
                verdict instanceof Verdict.Unchecked unchecked
                    && !unchecked.reason().equals("draft"))) {
      return "Some links were not asked, because a limit on requests was reached.";
    }
    LinkCounts links = file.counts();
    return links.unverified() > links.ok() + links.broken()
        ? "Most of the links that were asked gave no verdict."
        : null;
  }
}

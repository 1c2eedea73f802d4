package llmstxt.validator.internal.render;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Improvement;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LayerReport;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Place;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Signal;
import llmstxt.validator.report.SitePart;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Trial;
import llmstxt.validator.report.WebMcp;
import org.jspecify.annotations.Nullable;

/** The wording that all text formats share. */
public final class Phrases {
  /** One layer's status line. */
  record Row(
      String layer, Status status, String summary, @Nullable String remedy, List<String> details) {}

  private Phrases() {}

  /** A sample, and an incomplete check, always say so beside the score. */
  static String score(Report report) {
    String score =
        report.score() == null
            ? "No score: the llms.txt could not be checked"
            : "Score " + report.score() + "/100";
    return score
        + (report.sample() == null
            ? ""
            : Message.of(
                " (a sample: {} of {} links)", report.sample().chosen(), report.sample().total()))
        + (report.incomplete() == null
            ? ""
            : " (incomplete: "
                + Texts.lower(Texts.head(report.incomplete(), 1))
                + report.incomplete().substring(1).replaceFirst("\\.$", "")
                + ")");
  }

  /** How much was checked inside the pages; empty if none was read. */
  static Optional<String> pages(Report report) {
    return Optional.ofNullable(report.llmsTxt().pages())
        .map(
            pages ->
                Texts.count(pages.read(), "page")
                    + " read: "
                    + pages.compared()
                    + " compared as HTML and Markdown"
                    + (pages.withoutOtherForm() == 0
                        ? ""
                        : ", " + pages.withoutOtherForm() + " found in one form only")
                    + (pages.links() == 0
                        ? ""
                        : "; "
                            + pages.linksChecked()
                            + " of "
                            + Texts.count(pages.links(), "link")
                            + " inside them checked"));
  }

  /** Such as "Line 12", or "Line 12 of " and the quoted name of a page or a nested index. */
  static String line(int line, @Nullable String file) {
    return "Line " + line + (file == null ? "" : " of " + Texts.quote(file));
  }

  /** The decision, after the headline where that says more. */
  static String conclusion(Report report) {
    return report.decision().result() == Decision.Result.PASSES
            || report.verdict().contains(" rated")
        ? report.verdict() + " " + decision(report)
        : decision(report);
  }

  /** The decision, as every format words it. */
  public static String decision(Report report) {
    Decision decision = report.decision();
    return switch (decision.result()) {
          case PASSES -> "Passes. ";
          case FAILS -> "Fails. ";
          case UNDECIDED -> "Undecided. ";
        }
        + decision.message();
  }

  /** What the improved file gains, and what is left. */
  static String improvement(Report report, Improvement improvement) {
    return (improvement.score() == null
            ? "There is no improved file."
            : "The improved file would score "
                + improvement.score()
                + (improvement.score().equals(report.score()) ? " too" : ", not " + report.score())
                + ": the safe edits, and "
                + Texts.count(improvement.changes().size(), "change")
                + " from the site itself. Left to do: "
                + improvement.left().size()
                + ".")
        + (improvement.note() == null ? "" : " " + improvement.note());
  }

  static String change(Improvement.Change change) {
    return Message.of(
            "{} {} from {}: {}.",
            Message.of(change.kind()),
            change.text().strip().replaceFirst("^[:>] ", ""),
            change.from(),
            Message.of(change.how()))
        .toString();
  }

  /**
   * What is new leads, and then the costliest. Of those that cost the same, the worse stays first.
   */
  static List<Finding> byCost(List<Finding> findings) {
    return findings.stream()
        .sorted(
            Comparator.comparing((Finding finding) -> !finding.hasNew())
                .thenComparingInt(finding -> -finding.points()))
        .toList();
  }

  /** The one thing to do first. */
  public static Optional<Finding> first(Report report) {
    return Optional.ofNullable(report.first()).map(report.findings()::get);
  }

  static Optional<String> firstStep(Report report) {
    return first(report)
        .map(finding -> "Do this first: " + finding.headline() + ". " + finding.remedy());
  }

  /**
   * Such as "2 new faults, and 14 that the baseline holds."; empty without a baseline or a fault.
   */
  static Optional<String> news(Report report) {
    List<Finding> faults =
        report.findings().stream().filter(finding -> finding.newCount() != null).toList();
    int fresh = faults.stream().mapToInt(finding -> requireNonNull(finding.newCount())).sum();
    return faults.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Texts.count(fresh, "new fault")
                + ", and "
                + (faults.stream().mapToInt(Finding::count).sum() - fresh)
                + " that the baseline holds.");
  }

  /** "new", "2 new" or "known"; empty without a baseline. */
  static Optional<String> newness(Finding finding) {
    return Optional.ofNullable(finding.newCount())
        .map(fresh -> fresh == 0 ? "known" : fresh == finding.count() ? "new" : fresh + " new");
  }

  /** Where no link was asked, only the text was rated, and the score has one part. */
  static boolean hasParts(Report report) {
    LinkCounts links = report.llmsTxt().links();
    return links != null && links.total() > links.unchecked();
  }

  /** The points that one part of the score lost. */
  static int lost(Report report, Deduction.Part part) {
    return report.deductions().stream()
        .filter(deduction -> deduction.part() == part)
        .mapToInt(Deduction::points)
        .sum();
  }

  /** Such as "Points lost: File 4, Links 0, Reach 20, Pages 0". */
  static String parts(Report report) {
    return Stream.of(Deduction.Part.values())
        .map(part -> Labels.of(part).label() + " " + lost(report, part))
        .collect(joining(", ", "Points lost: ", ""));
  }

  /** The picture's text form, such as "171 whole, 6 damaged". */
  static String states(SitePart part) {
    return Stream.of(SitePart.State.values())
        .filter(state -> part.count(state) > 0)
        .sorted(Comparator.reverseOrder())
        .map(state -> Message.of("{} ", part.count(state)) + Labels.of(state).label())
        .collect(joining(", "));
  }

  static List<SitePart> siteParts(Report report) {
    return report.llmsTxt().coverage() == null ? List.of() : report.llmsTxt().coverage().parts();
  }

  static String path(SitePart part) {
    return part.path().isEmpty() ? "other parts" : part.path();
  }

  static String links(LinkCounts links) {
    return Texts.count(links.total(), "link")
        + ": "
        + links.ok()
        + " ok, "
        + links.broken()
        + " broken, "
        + links.unverified()
        + " unverified, "
        + links.unchecked()
        + " not checked";
  }

  static String deductions(Report report) {
    return report.deductions().stream()
        .map(deduction -> deduction.rule() + " -" + deduction.points())
        .collect(joining(", "));
  }

  private static boolean isQuiet(Map.Entry<Layer, LayerReport> layer) {
    return layer.getValue() instanceof Signal signal && signal.url() == null;
  }

  /** The one line for the optional layers of which no document was seen. */
  static Optional<String> quietLine(Report report) {
    String line =
        (quietNames(report, Status.ABSENT, "Optional, and not found: ")
                + quietNames(report, Status.UNKNOWN, "Optional, and could not be checked: "))
            .strip();
    return Optional.of(line).filter(text -> !text.isEmpty());
  }

  private static String quietNames(Report report, Status status, String lead) {
    String names =
        report.layers().entrySet().stream()
            .filter(layer -> isQuiet(layer) && layer.getValue().status() == status)
            .map(layer -> Layers.of(layer.getKey()).profile().name())
            .collect(joining(", "));
    return names.isEmpty() ? "" : lead + names + ". ";
  }

  static List<Row> layers(Report report) {
    return report.layers().entrySet().stream()
        .filter(layer -> !isQuiet(layer))
        .map(
            layer ->
                new Row(
                    Layers.of(layer.getKey()).profile().name(),
                    layer.getValue().status(),
                    layer.getValue().summary(),
                    layer.getValue().remedy(),
                    details(layer.getValue())))
        .toList();
  }

  /** What was run, and who gets the tools. */
  private static List<String> details(LayerReport layer) {
    List<WebMcp.Client> clients =
        layer instanceof WebMcp page && page.clients() != null ? page.clients() : List.of();
    return Stream.concat(
            requireNonNullElse(layer.trials(), List.<Trial>of()).stream().map(Phrases::trial),
            clients.stream().map(WebMcp.Client::summary))
        .toList();
  }

  private static String trial(Trial trial) {
    return (trial.sent() == null
            ? Message.of(
                "{} was left alone: {}",
                trial.name(),
                Message.of(trial.detail().replace('"', '\'')))
            : Message.of(
                "{} was sent {}, and {}: {}",
                trial.name(),
                trial.sent(),
                Message.of(
                    trial.result().equals("left-alone")
                        ? "gave no answer to judge"
                        : trial.result()),
                trial.detail()))
        .toString();
  }

  static String message(Finding finding, Place place) {
    return requireNonNullElse(place.message(), finding.message());
  }

  /** One line for each layer and fault that differs. */
  public static Stream<String> changes(Changes changes) {
    return Stream.of(
            changes.layers().stream().map(Phrases::change),
            changes.added().stream().map(fault -> change("New", fault)),
            changes.mended().stream().map(fault -> change("Mended", fault)),
            changes.notSeen().stream().map(fault -> change("Not checked this time", fault)),
            changes.firstSeen().stream().map(fault -> change("Not checked before", fault)))
        .flatMap(lines -> lines);
  }

  public static String change(Changes.LayerChange change) {
    String name =
        Layers.ALL.stream()
            .map(LayerCheck::profile)
            .filter(layer -> layer.layer() == change.layer())
            .findFirst()
            .orElseThrow()
            .name();
    return name + " went from " + Texts.id(change.from()) + " to " + Texts.id(change.to());
  }

  public static String change(String label, Changes.Item fault) {
    return label
        + ": "
        + fault.title()
        + (fault.url() == null ? "" : ", " + Texts.quote(fault.url()))
        + (fault.line() == null ? "" : ". " + line(fault.line(), fault.file()));
  }
}

package llmstxt.validator;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Ignored;
import llmstxt.validator.report.Layer;
import org.jspecify.annotations.Nullable;

/** How to check. It is immutable: each method with an argument returns a copy. */
public final class Options {
  public static final Options DEFAULTS = new Options();

  private LinkMode links = LinkMode.SAMPLE;
  private BrowserMode browser = BrowserMode.AUTO;
  private Set<Layer> layers = Set.of(Layer.values());
  private @Nullable Duration time;
  private List<String> ignored = List.of();
  private List<String> excluded = List.of();
  private Map<String, String> headers = Map.of();
  private Gate gate = Gate.DEFAULT;
  private @Nullable Charset encoding;
  private boolean fresh;
  private boolean fix;
  private boolean fullDetail;
  private boolean improve;
  private boolean takesOffers;
  private boolean source;
  private boolean allPlaces;

  private Options() {}

  private Options copy(Consumer<Options> change) {
    Options copy = new Options();
    copy.links = links;
    copy.browser = browser;
    copy.layers = layers;
    copy.time = time;
    copy.ignored = ignored;
    copy.excluded = excluded;
    copy.headers = headers;
    copy.gate = gate;
    copy.encoding = encoding;
    copy.fresh = fresh;
    copy.fix = fix;
    copy.improve = improve;
    copy.takesOffers = takesOffers;
    copy.source = source;
    copy.allPlaces = allPlaces;
    copy.fullDetail = fullDetail;
    change.accept(copy);
    return copy;
  }

  /** The options that decide which requests are sent. They are part of the cache key. */
  Plan plan() {
    Set<Layer> wanted = EnumSet.of(Layer.LLMS_TXT);
    wanted.addAll(layers);
    return new Plan(links, browser, Collections.unmodifiableSet(wanted), encoding, excluded);
  }

  /** The options that only shape the report. */
  View view(Deadline deadline) {
    return new View(
        new Ignored(ignored, Catalog.IDS),
        gate,
        fix,
        improve,
        takesOffers,
        source,
        fullDetail,
        allPlaces,
        deadline);
  }

  public LinkMode links() {
    return links;
  }

  public Options links(LinkMode mode) {
    return copy(options -> options.links = mode);
  }

  public BrowserMode browser() {
    return browser;
  }

  public Options browser(BrowserMode mode) {
    return copy(options -> options.browser = mode);
  }

  public Set<Layer> layers() {
    return layers;
  }

  /** The layers to check. The llms.txt always is. */
  public Options layers(Set<Layer> wanted) {
    return copy(options -> options.layers = Set.copyOf(wanted));
  }

  public Duration time() {
    return requireNonNullElse(time, Limits.VALIDATION_TIME);
  }

  /** Sets the time for the check, unless one is already set. */
  public Options usualTime(Duration usual) {
    return time == null ? time(usual) : this;
  }

  /**
   * The time for the whole check; 25 s by default. When it runs out, the report holds what is
   * known.
   */
  public Options time(Duration budget) {
    if (budget.isNegative() || budget.isZero()) {
      throw new InvalidInputException(
          "option-invalid", "The time for a check must be more than zero.");
    }
    return copy(options -> options.time = budget);
  }

  public List<String> ignored() {
    return ignored;
  }

  /**
   * Findings to leave out of the report and the score, each as {@code RULE} or {@code
   * RULE:URL-GLOB}.
   */
  public Options ignored(List<String> patterns) {
    return copy(options -> options.ignored = List.copyOf(patterns));
  }

  /**
   * Pages that the file need not lead to, as globs for their address or their path. They do not
   * count in the coverage, unless they are listed.
   */
  public Options excluded(List<String> globs) {
    return copy(options -> options.excluded = List.copyOf(globs));
  }

  /** The conditions for the check to pass. Internal, as its argument is. */
  public Options gate(Gate other) {
    return copy(options -> options.gate = other);
  }

  public Map<String, String> headers() {
    return headers;
  }

  /** Request headers for the named origin alone. A check that has any is never cached. */
  public Options headers(Map<String, String> extra) {
    return copy(options -> options.headers = Map.copyOf(extra));
  }

  public @Nullable Charset encoding() {
    return encoding;
  }

  /**
   * The encoding of an llms.txt that is not Unicode. Without it, such a file gets no corrected
   * copy. A check throws {@link InvalidInputException} if the file is not valid in it.
   */
  public Options encoding(@Nullable Charset charset) {
    return copy(options -> options.encoding = charset);
  }

  public boolean fresh() {
    return fresh;
  }

  /** Whether to bypass a cached report. */
  public Options fresh(boolean wanted) {
    return copy(options -> options.fresh = wanted);
  }

  public boolean fix() {
    return fix;
  }

  /** Whether a site's report holds the corrected file. A draft's always does. */
  public Options fix(boolean wanted) {
    return copy(options -> options.fix = wanted);
  }

  public boolean improve() {
    return improve;
  }

  /** Whether the report holds the file improved with the site's own words and working addresses. */
  public Options improve(boolean wanted) {
    return copy(options -> options.improve = wanted);
  }

  /** Whether the improved file also gets titles for slugs, and Markdown for HTML. */
  public Options takeOffers(boolean wanted) {
    return copy(options -> options.takesOffers = wanted);
  }

  public boolean allPlaces() {
    return allPlaces;
  }

  /** Whether each finding lists all of its places, and not only the first 50. */
  public Options allPlaces(boolean wanted) {
    return copy(options -> options.allPlaces = wanted);
  }

  public boolean source() {
    return source;
  }

  /** Whether the report holds the file's text as it was read. */
  public Options source(boolean wanted) {
    return copy(options -> options.source = wanted);
  }

  public boolean fullDetail() {
    return fullDetail;
  }

  /** Whether the report holds the parsed file. */
  public Options fullDetail(boolean wanted) {
    return copy(options -> options.fullDetail = wanted);
  }
}

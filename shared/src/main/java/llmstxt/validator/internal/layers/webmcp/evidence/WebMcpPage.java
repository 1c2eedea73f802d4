package llmstxt.validator.internal.layers.webmcp.evidence;

import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Visit;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * One page: what its source says, and what a browser made of it.
 *
 * @param visit what the browser saw; null if none was wanted
 * @param tools the tools that registered, even in a visit that did not reach its end
 */
public record WebMcpPage(
    HttpUrl url, PageScan scan, @Nullable Outcome<Visit> visit, List<Registered> tools) {
  /**
   * A tool that the browser listed.
   *
   * @param backing whether anything stands behind it, judged without running it
   */
  public record Registered(Visit.Tool tool, Outcome<Backing> backing) {}

  /** What can stand behind a tool. */
  public enum Backing {
    /** A function with a body, or a submit listener that calls respondWith. */
    HANDLER,
    /** It was run, and answered. */
    ANSWER,
    /** An address that exists, to which the form is sent. */
    ACTION
  }

  /** The visit, if it ran to its end. */
  public Optional<Visit> loaded() {
    return Optional.ofNullable(visit).flatMap(Outcome::seen);
  }

  public List<Visit.Tool> registered() {
    return tools.stream().map(Registered::tool).toList();
  }

  public boolean hasSignal() {
    return scan.hasSignal()
        || !tools.isEmpty()
        || loaded().filter(seen -> seen.usedApi() || seen.onlyWithNavigator()).isPresent();
  }

  /** The scripts and frames that the page names, and that neither a browser nor we got. */
  public List<Obstacle> unloaded() {
    return loaded().map(Visit::obstacles).orElse(scan.unread());
  }

  /** Code that the page may run and that was not examined. It may register tools. */
  public List<Obstacle> unseenCode() {
    return unloaded().isEmpty() && loaded().isEmpty() && scan.mayLoadMore()
        ? List.of(
            Obstacle.of(
                Reason.SCRIPTS_UNREAD,
                url,
                "adds scripts or forms as it runs, and no browser ran it"))
        : unloaded();
  }

  /** Whether the layer's status hangs on code that nobody saw. */
  public boolean isUndecided() {
    if (unseenCode().stream().anyMatch(Obstacle::mayPass)) {
      boolean isOutdated = knowsOnlyNavigator() || scan.usesDroppedCall();
      return tools.isEmpty() && scan.forms().isEmpty() && (!hasSignal() || isOutdated);
    }
    return !hasSignal() && scan.isSecure() && !unseenCode().isEmpty();
  }

  /**
   * Whether the code that was seen uses only {@code navigator.modelContext}, which browsers have
   * dropped.
   */
  public boolean knowsOnlyNavigator() {
    boolean usedCurrent = scan.usesCurrent() || loaded().filter(Visit::usedApi).isPresent();
    return !hasScriptTool()
        && (loaded().filter(Visit::onlyWithNavigator).isPresent()
            || (scan.usesNavigator() && !usedCurrent));
  }

  public boolean hasScriptTool() {
    return registered().stream().anyMatch(tool -> tool.form() == null);
  }
}

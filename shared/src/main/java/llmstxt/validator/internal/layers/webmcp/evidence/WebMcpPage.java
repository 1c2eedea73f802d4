package llmstxt.validator.internal.layers.webmcp.evidence;

import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was seen of a page's WebMCP tools.
 *
 * @param missing why the page could not be read, or null
 * @param visit null if no browser was wanted
 * @param backing what stands behind each tool of the visit
 * @param outOfTime whether the validation's deadline cut the visit short
 */
public record WebMcpPage(
    HttpUrl url,
    @Nullable NoFile missing,
    PageScan scan,
    @Nullable Visit visit,
    Map<Visit.Tool, Backing> backing,
    List<Step> steps,
    boolean outOfTime) {
  /** What stands behind a registered tool, judged without running it. */
  public enum Backing {
    /** A function, a submit listener, or an address that exists. */
    LIVE,
    /** A form's target gave no clear answer, or is merely the page itself. */
    UNPROVEN,
    /** An empty function, or a form whose target does not exist. */
    NOTHING
  }

  public List<Visit.Tool> registered() {
    return visit == null ? List.of() : visit.tools();
  }

  public boolean hasSignal() {
    return scan.hasSignal()
        || (visit != null
            && (visit.usedApi() || visit.onlyWithNavigator() || !visit.tools().isEmpty()));
  }

  /** Whether the page's code knows only the spelling that browsers have dropped. */
  public boolean isNavigatorOnly() {
    boolean hasScriptTool = registered().stream().anyMatch(tool -> tool.form() == null);
    return !hasScriptTool
        && ((visit != null && visit.onlyWithNavigator())
            || (scan.usesNavigator() && !scan.usesCurrent() && !scan.unread()));
  }

  /** What went wrong in a visit that ran to its end and found no tool. */
  public List<String> failures() {
    return visit != null
            && visit.ending() == Visit.Ending.LOADED
            && visit.tools().isEmpty()
            && hasSignal()
        ? visit.failures()
        : List.of();
  }
}

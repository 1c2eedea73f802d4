package llmstxt.validator.internal.evidence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a real browser saw on a page. It may come from a browser that the page has taken over, so
 * all of it is a stranger's text.
 *
 * @param failures what visibly went wrong: exceptions, blocked scripts, rejected tools
 * @param usedApi whether the page read {@code document.modelContext}
 * @param onlyWithNavigator whether tools register only where {@code navigator.modelContext} exists
 */
public record Visit(
    Outcome outcome,
    List<Tool> tools,
    List<String> failures,
    boolean usedApi,
    boolean onlyWithNavigator) {
  /** How the visit ended. */
  public enum Outcome {
    /** The page loaded, and had time to register its tools. */
    LOADED,
    /** The page hung, or did not finish loading. */
    TIMED_OUT,
    /** The browser got an error page, or crashed. */
    FAILED,
    /** The browser has no WebMCP. */
    UNSUPPORTED,
    /** There is no browser, or it could not start. */
    UNAVAILABLE
  }

  /**
   * A registered tool.
   *
   * @param schema its input schema as JSON text, or ""
   * @param hasHandler for a form, whether a submit listener covers it; for a script's tool, whether
   *     its function has a body
   * @param form null for a script's tool
   */
  public record Tool(
      String name, String description, String schema, boolean hasHandler, @Nullable Form form) {}

  /**
   * Where a form is sent.
   *
   * @param action its absolute address, or "" if the form names none
   */
  public record Form(String action, String method) {}

  public static Visit of(Outcome outcome) {
    return new Visit(outcome, List.of(), List.of(), false, false);
  }
}

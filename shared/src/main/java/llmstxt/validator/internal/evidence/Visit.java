package llmstxt.validator.internal.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import llmstxt.validator.internal.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * What a real browser saw on a page. It may come from a browser that the page has taken over, so
 * all of it is untrusted.
 *
 * @param failures what visibly went wrong in the registering code: exceptions, and rejected tools.
 *     For a browser that did not start, its own error.
 * @param blocked the scripts that the Content-Security-Policy blocked, each an address or "inline"
 * @param unloaded the addresses of scripts, frames and data that the page asked for, and that
 *     failed in a way that may be temporary: 429, 5xx, a broken connection, or no answer yet
 * @param usedApi whether the page read {@code document.modelContext}
 * @param onlyWithNavigator whether tools register only where {@code navigator.modelContext} exists
 */
public record Visit(
    @JsonProperty("outcome") Ending ending,
    List<Tool> tools,
    List<String> failures,
    List<String> blocked,
    List<String> unloaded,
    boolean usedApi,
    boolean onlyWithNavigator) {
  /** How the visit ended. */
  public enum Ending {
    /** The page loaded, and had time to register its tools. */
    LOADED,
    /** The page hung, or did not finish loading. */
    TIMED_OUT,
    /** The browser got an error page, or crashed. */
    FAILED,
    /** The browser has no WebMCP. */
    UNSUPPORTED,
    /** The browser could not start, could not be reached, or failed for a reason of its own. */
    UNAVAILABLE,
    /** The browser did not get to the page in time, or its function did not answer in time. */
    LATE,
    /** This checker is set up without a browser. */
    NO_BROWSER
  }

  /**
   * A registered tool.
   *
   * @param schema its input schema as JSON text, or ""
   * @param form null for a script's tool
   * @param isInFrame whether a frame registered it, and not the page itself
   * @param run null unless the owner asked to have tools run
   */
  public record Tool(
      String name,
      String description,
      String schema,
      Handler handler,
      @Nullable Form form,
      boolean isInFrame,
      @Nullable Run run) {
    /** A form that was sent and led to another page has shown that no listener cancels it. */
    public Tool with(Run ended) {
      boolean hasNavigated = ended.result() == Run.Result.LEFT_ALONE && !ended.sent().isEmpty();
      return new Tool(
          name,
          description,
          schema,
          hasNavigated && handler != Handler.NONE ? Handler.OBSERVER : handler,
          form,
          isInFrame,
          ended);
    }

    public boolean wasSent() {
      return run != null && !run.sent().isEmpty();
    }

    public boolean runEnded(Run.Result result) {
      return run != null && run.result() == result;
    }
  }

  /** What code stands behind a tool. */
  public enum Handler {
    NONE,
    /** Submit listeners that only read the event, as analytics do. The form is still sent. */
    OBSERVER,
    /** A submit listener that may cancel this form's submit, and may or may not answer. */
    UNCLEAR,
    /** A submit listener that handles this form, and has no way to call respondWith in time. */
    SILENT,
    /** A function with a body, or a listener of this form that calls respondWith. */
    OWN;

    public boolean mayCancel() {
      return this == UNCLEAR || this == SILENT;
    }
  }

  /**
   * Where a form is sent.
   *
   * @param action its absolute address, or "" if the form names none
   */
  public record Form(String action, String method) {}

  /** Why each of the {@code unloaded} addresses stayed unseen. */
  public List<Obstacle> obstacles() {
    return unloaded.stream()
        .map(
            address ->
                Obstacle.of(
                        Reason.SCRIPTS_UNREAD,
                        null,
                        Message.of("The browser could not load {}.", address))
                    .with(Obstacle.Nature.PASSING))
        .toList();
  }

  public static Visit of(Ending ending) {
    return new Visit(ending, List.of(), List.of(), List.of(), List.of(), false, false);
  }
}

package llmstxt.validator.internal.layers.webmcp.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.Obstacle;
import org.jspecify.annotations.Nullable;

/**
 * What a page's source says of WebMCP, with its scripts and same-origin frames. None of it was run.
 *
 * @param names the names in literal calls of {@code registerTool}
 * @param sources the scripts that use WebMCP, each an address or "inline"
 * @param usesCurrent whether live code reads {@code modelContext} from anything but the navigator
 * @param usesNavigator whether live code reads {@code navigator.modelContext}
 * @param usesDroppedCall whether it calls {@code provideContext}, which browsers no longer have
 * @param announces whether a meta tag or a link claims WebMCP
 * @param unread why scripts or frames could not be read, or were past the limits
 * @param mayLoadMore whether the code adds scripts or forms as it runs
 * @param forbiddenBy the response header that switches WebMCP off, if one does
 * @param isOnDisk whether the page is a file of a folder, and so has no headers and no server
 * @param trial the page's origin-trial token for WebMCP
 */
public record PageScan(
    List<Form> forms,
    List<String> names,
    List<String> sources,
    boolean usesCurrent,
    boolean usesNavigator,
    boolean usesDroppedCall,
    boolean announces,
    List<Obstacle> unread,
    boolean mayLoadMore,
    boolean isSecure,
    @Nullable String forbiddenBy,
    boolean isOnDisk,
    Trial trial) {

  /**
   * A form with {@code toolname}.
   *
   * @param undescribed its fields that have neither a description nor a label
   */
  public record Form(String name, String description, List<String> undescribed) {}

  /** The state of a token, whose signature is not verified. */
  public enum Trial {
    MISSING("No token for WebMCP was found in a header or a meta tag."),
    EXPIRED("The page's token for WebMCP has expired."),
    OTHER_ORIGIN("The page's token for WebMCP is for another origin."),
    CURRENT("");

    public final String fault;

    Trial(String fault) {
      this.fault = fault;
    }
  }

  public boolean hasSignal() {
    return !forms.isEmpty() || usesCurrent || usesNavigator;
  }
}

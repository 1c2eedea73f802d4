package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An optional layer, such as an MCP server. It never changes the score.
 *
 * @param url the document that lists what the site offers
 * @param offers the servers, skills or APIs that were tried
 */
public record Signal(
    Status status,
    @Nullable String reason,
    String summary,
    @Nullable String remedy,
    @Nullable String url,
    List<Offer> offers,
    List<Step> evidence)
    implements LayerReport {
  /**
   * One thing that the site lists.
   *
   * @param tools those that an MCP server listed
   */
  public record Offer(
      String name,
      Status status,
      String summary,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) @Nullable List<String> tools) {}
}

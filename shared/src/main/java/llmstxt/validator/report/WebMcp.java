package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The second layer. No tool is run, unless the owner asks for that on the command line.
 *
 * @param reason a stable name for the cause of any status but {@code present}
 * @param summary the status in a sentence
 * @param remedy what to do about any status but {@code present}
 * @param clients which visitors get the tools; null if none registered
 */
public record WebMcp(
    Status status,
    @Nullable String reason,
    String summary,
    @Nullable String remedy,
    List<Tool> tools,
    @Nullable List<Client> clients,
    List<Step> evidence,
    @Nullable List<Trial> trials)
    implements LayerReport {

  /**
   * A tool that a page offers.
   *
   * @param kind {@code declarative} or {@code imperative}
   * @param registered whether a real browser listed it
   */
  public record Tool(String name, String kind, @Nullable String description, boolean registered) {}

  /**
   * One kind of visitor.
   *
   * @param asOf the date of what is known of it
   * @param tools how many of the registered tools it gets
   */
  public record Client(String name, String asOf, int tools, String summary) {}
}

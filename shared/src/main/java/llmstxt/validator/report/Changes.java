package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a report differs from an earlier one of the same address. Tips are left out.
 *
 * @param since when the earlier check was made
 * @param summary the difference in a sentence or two
 * @param rulesChanged whether our rules changed in between. Faults are then not compared.
 * @param layers each layer whose status differs
 * @param added the faults that the earlier check looked for, and did not find. In JSON, {@code
 *     new}.
 * @param mended the earlier faults that this check looked for again, and did not find
 * @param notSeen the earlier faults that this check could not look for
 * @param firstSeen the faults that the earlier check could not look for
 */
public record Changes(
    String since,
    String summary,
    boolean rulesChanged,
    Score score,
    List<LayerChange> layers,
    @JsonProperty("new") List<Item> added,
    List<Item> mended,
    List<Item> notSeen,
    List<Item> firstSeen) {
  /** The two scores. One that is unknown is null. */
  @JsonInclude(JsonInclude.Include.ALWAYS)
  public record Score(@Nullable Integer from, @Nullable Integer to) {}

  /** A layer's two statuses. */
  public record LayerChange(Layer layer, Status from, Status to) {}

  /** One place of a finding, as in {@link Place}. */
  public record Item(
      String rule,
      Layer layer,
      String title,
      @Nullable String url,
      @Nullable String file,
      @Nullable Integer line,
      String fingerprint) {}
}

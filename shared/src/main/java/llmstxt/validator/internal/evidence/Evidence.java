package llmstxt.validator.internal.evidence;

import java.util.Map;
import llmstxt.validator.report.Layer;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * All that one check saw. Every view of the report is derived from it.
 *
 * @param url what the caller asked about; null for a draft without a URL
 * @param layers those that were checked
 */
public record Evidence(@Nullable HttpUrl url, Map<Layer, LayerEvidence> layers) {

  /** Whether the check's own time or budget ended before it was done. */
  public boolean wasCutOff() {
    return layers.values().stream().anyMatch(LayerEvidence::wasCutOff);
  }

  public boolean isSettled() {
    return layers.values().stream().allMatch(LayerEvidence::isSettled);
  }
}

package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * How the llms.txt for one address was looked for.
 *
 * @param asked the place that gave the file, or else the main place for it; null for a draft
 * @param deadPointer why the file that the page names with {@code rel=describedby} is not there
 * @param elsewhere an llms.txt at another usual place, where the address itself has none
 * @param unanswered the places, the page among them, that might have led to another file
 */
public record Search(
    @Nullable HttpUrl asked,
    List<Step> steps,
    @Nullable Obstacle deadPointer,
    @Nullable HttpUrl elsewhere,
    List<Obstacle> unanswered) {
  public static final Search NONE = new Search(null, List.of(), null, null, List.of());
}

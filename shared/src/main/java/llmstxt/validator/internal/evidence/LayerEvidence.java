package llmstxt.validator.internal.evidence;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** All that was seen of one layer. It is immutable, and the cache stores it field by field. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public interface LayerEvidence {
  /** The address that it is about. Newer evidence on the same subject takes its place. */
  @Nullable HttpUrl subject();

  /** One for each unknown {@link Outcome} that something in the report rests on. */
  List<Doubt> doubts();

  /** Whether the check's own time or budget ended before it was done. */
  default boolean wasCutOff() {
    return doubts().stream()
        .anyMatch(
            doubt ->
                doubt.reason().equals(Doubt.OUT_OF_TIME) || doubt.reason().equals("over-budget"));
  }

  /** Whether another check, with more time or a minute later, is unlikely to see more. */
  default boolean isSettled() {
    return doubts().isEmpty();
  }
}

package llmstxt.validator.internal.evidence;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Optional;
import okhttp3.HttpUrl;

/** All that was seen of one layer. It is immutable, and the cache stores it field by field. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
public interface LayerEvidence {
  /** Where its main document was read, if redirects or pointers may have led to another site. */
  default Optional<HttpUrl> source() {
    return Optional.empty();
  }

  /** A count that grows with each part of a check that gets anywhere. */
  default long progress() {
    return 0;
  }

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

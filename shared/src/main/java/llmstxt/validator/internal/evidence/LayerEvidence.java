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

  /**
   * The fallback evidence to report if judging times out. Empty if judging this layer cannot take
   * long.
   */
  default Optional<LayerEvidence> unjudged() {
    return Optional.empty();
  }

  /** One for each unknown {@link Outcome} that something in the report rests on. */
  List<OpenQuestion> openQuestions();

  /** Whether the check's own time or budget ended before it was done. */
  default boolean wasCutOff() {
    return openQuestions().stream()
        .anyMatch(
            question ->
                question.reason() == Reason.OUT_OF_TIME || question.reason() == Reason.OVER_BUDGET);
  }

  /** Whether another check, with more time or a minute later, is unlikely to see more. */
  default boolean isSettled() {
    return openQuestions().isEmpty();
  }
}

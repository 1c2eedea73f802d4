package llmstxt.validator.internal.evidence;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a question that was put to a site: yes, no, or could not tell. No {@code boolean},
 * {@code null} or empty list can hold all three, so whatever asks a site returns one of these.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(Outcome.Yes.class),
  @JsonSubTypes.Type(Outcome.No.class),
  @JsonSubTypes.Type(Outcome.Unknown.class)
})
public sealed interface Outcome<T> {
  /** It is there, and this is what was seen of it. */
  record Yes<T>(T value) implements Outcome<T> {}

  /** The site's answer shows that it is not there. */
  record No<T>(Obstacle why) implements Outcome<T> {}

  /** Nothing may be concluded. */
  record Unknown<T>(Obstacle why) implements Outcome<T> {}

  static <T> Outcome<T> yes(T value) {
    return new Yes<>(value);
  }

  static <T> Outcome<T> no(Obstacle why) {
    return new No<>(why);
  }

  /** {@code seen} is our own words, and completes a sentence whose subject is the address. */
  static <T> Outcome<T> no(HttpUrl url, String seen) {
    return no(Obstacle.of(Reason.NOT_FOUND, url, seen));
  }

  static <T> Outcome<T> unknown(Obstacle why) {
    return new Unknown<>(why);
  }

  /** Yes if any is yes, no if all are no, and otherwise unknown. The list must not be empty. */
  static <T> Outcome<T> any(List<Outcome<T>> outcomes) {
    return Collections.min(
        outcomes,
        Comparator.comparingInt(outcome -> outcome.match(yes -> 0, no -> 2, unknown -> 1)));
  }

  default <R extends @Nullable Object> R match(
      Function<T, R> yes, Function<Obstacle, R> no, Function<Obstacle, R> unknown) {
    if (this instanceof Yes<T> found) {
      return yes.apply(found.value());
    }
    return this instanceof No<T> absent
        ? no.apply(absent.why())
        : unknown.apply(((Unknown<T>) this).why());
  }

  /** Puts a further question to what was found. No stays no, and unknown stays unknown. */
  default <R> Outcome<R> then(Function<T, Outcome<R>> next) {
    return match(next, Outcome::no, Outcome::unknown);
  }

  default <R> Outcome<R> map(Function<T, R> change) {
    return then(value -> yes(change.apply(value)));
  }

  /** What stood in the way, if the question is unanswered. */
  default Optional<Obstacle> unanswered() {
    return match(yes -> Optional.empty(), no -> Optional.empty(), Optional::of);
  }

  /**
   * The value of a yes, for a rule that reports nothing otherwise. It loses the difference between
   * no and unknown, so gatherers must not call it.
   */
  default Optional<T> seen() {
    return match(Optional::of, no -> Optional.empty(), unknown -> Optional.empty());
  }
}

package llmstxt.validator.internal.evidence;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * True, false, or not known. A question that looks for something has an {@link Outcome} instead.
 *
 * @param unknown what kept the question from being answered; null if it was
 */
public record Truth(boolean holds, @Nullable Obstacle unknown) {
  public static Truth of(boolean holds) {
    return new Truth(holds, null);
  }

  public static Truth unknown(Obstacle why) {
    return new Truth(false, why);
  }

  public <R> R match(Supplier<R> yes, Supplier<R> no, Function<Obstacle, R> open) {
    return unknown != null ? open.apply(unknown) : holds ? yes.get() : no.get();
  }
}

package llmstxt.validator.internal.service;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import llmstxt.validator.internal.text.Texts;

/** The caller is past one of this service's limits. The message is safe to show. */
public final class LimitReached extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String code;
  private final Duration retryAfter;

  LimitReached(String code, String what, Duration retryAfter) {
    super(
        what + " Try again in " + Texts.count(retryAfter.toMinutes() + 1, "minute") + ".",
        null,
        false,
        false);
    this.code = code;
    this.retryAfter = retryAfter;
  }

  public String code() {
    return code;
  }

  public Duration retryAfter() {
    return retryAfter;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}

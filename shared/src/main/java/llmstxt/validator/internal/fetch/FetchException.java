package llmstxt.validator.internal.fetch;

import java.io.IOException;

/** Carries a failure whose cause is known through the HTTP client. */
public final class FetchException extends IOException {
  private static final long serialVersionUID = 1;

  private final Failure failure;

  public FetchException(Failure failure) {
    super(failure.name());
    this.failure = failure;
  }

  public Failure failure() {
    return failure;
  }
}

package llmstxt.validator;

import static java.util.Objects.requireNonNull;

/** The caller's input cannot be checked. The message names the cause and is safe to show. */
public final class InvalidInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final String code;

  public InvalidInputException(String code, String message) {
    super(message);
    this.code = code;
  }

  /** A stable name for the cause, such as {@code url-missing} or {@code draft-too-large}. */
  public String code() {
    return code;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}

package llmstxt.validator.internal.local;

/** How a command ended. Of several, the last in this order counts. */
enum Exit {
  PASSED(0),
  NOT_CHECKED(3),
  FAILED(1),
  WRONG_CALL(2);

  private final int code;

  Exit(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }

  Exit and(Exit other) {
    return compareTo(other) >= 0 ? this : other;
  }
}

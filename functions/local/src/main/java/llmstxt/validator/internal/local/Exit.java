package llmstxt.validator.internal.local;

import llmstxt.validator.report.Decision;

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

  static Exit of(Decision decision) {
    return switch (decision.result()) {
      case PASSES -> PASSED;
      case FAILS -> FAILED;
      case UNDECIDED -> NOT_CHECKED;
    };
  }

  int code() {
    return code;
  }

  Exit and(Exit other) {
    return compareTo(other) >= 0 ? this : other;
  }
}

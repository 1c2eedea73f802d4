package llmstxt.validator.internal.render;

import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;

/** The words and colours with which the page and the HTML report name things. */
public final class Labels {
  /** {@code tone} is a class of the page's style sheet. */
  public record Label(String label, String tone) {}

  private Labels() {}

  public static Label of(Status status) {
    return switch (status) {
      case PRESENT -> new Label("Present", "good");
      case DECLARED -> new Label("Declared, not confirmed", "note");
      case BROKEN -> new Label("Broken", "bad");
      case ABSENT -> new Label("Absent", "plain");
      case UNKNOWN -> new Label("Could not be checked", "warn");
    };
  }

  public static Label of(Severity severity) {
    return switch (severity) {
      case ERROR -> new Label("Error", "bad");
      case WARNING -> new Label("Warning", "warn");
      case INFO -> new Label("Tip", "note");
    };
  }
}

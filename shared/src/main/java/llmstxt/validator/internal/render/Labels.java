package llmstxt.validator.internal.render;

import llmstxt.validator.report.Deduction;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.SitePart;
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

  public static Label of(Deduction.Part part) {
    return new Label(
        switch (part) {
          case FILE -> "File";
          case LINKS -> "Links";
          case REACH -> "Reach";
          case PAGES -> "Pages";
        },
        "plain");
  }

  public static Label of(SitePart.State state) {
    return switch (state) {
      case DEAD -> new Label("dead", "bad");
      case DAMAGED -> new Label("damaged", "warn");
      case OUT_OF_REACH -> new Label("out of reach", "plain");
      case UNCHECKED -> new Label("not checked", "plain");
      case LINKED -> new Label("linked onward", "note");
      case WHOLE -> new Label("whole", "good");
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

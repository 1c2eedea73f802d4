package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the report says of every layer. Each layer's own record adds to it. */
public interface LayerReport {
  Status status();

  /** A stable name for the cause of any status but {@code present}. */
  @Nullable String reason();

  /** The status in a sentence. */
  String summary();

  /** What to do about the status, where the findings do not say it. */
  default @Nullable String remedy() {
    return null;
  }

  /** What was run at the owner's request; null if there was no such request. */
  default @Nullable List<Trial> trials() {
    return null;
  }

  /** What was asked, and what came back. */
  List<Step> evidence();
}

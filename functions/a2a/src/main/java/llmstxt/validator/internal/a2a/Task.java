package llmstxt.validator.internal.a2a;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * A finished task, as it is stored. It is the same in both versions of A2A.
 *
 * @param format the version of this record's layout
 * @param state {@code completed} or {@code rejected}
 * @param text the summary, or why the task was rejected
 * @param report kept as JSON, so that it opens whole whatever a later report looks like
 */
record Task(
    int format,
    String id,
    String contextId,
    String state,
    String timestamp,
    String text,
    @Nullable ObjectNode report) {
  static final int FORMAT = 1;

  Task with(String otherText) {
    return new Task(format, id, contextId, state, timestamp, otherText, report);
  }
}

package llmstxt.validator.internal.evidence;

import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Status;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * No llms.txt could be read.
 *
 * @param reason the stable name in the report, which may be finer than the cause
 * @param url where it was looked for; null for a draft
 * @param seen what happened, as a sentence
 * @param elsewhere an llms.txt at another usual place on the site
 */
public record NoFile(
    Cause cause, String reason, @Nullable HttpUrl url, Message seen, @Nullable HttpUrl elsewhere)
    implements FileEvidence {
  /** The causes that each have a remedy of their own. */
  public enum Cause {
    NOT_FOUND,
    PAGE_INSTEAD,
    NOT_TEXT,
    BLOCKED,
    LOGIN,
    TIMED_OUT,
    SERVER_ERROR,
    BAD_REDIRECT,
    UNREACHABLE
  }

  public NoFile(Cause cause, @Nullable HttpUrl url, Message seen) {
    this(cause, Texts.id(cause), url, seen, null);
  }

  public Status status() {
    return cause == Cause.NOT_FOUND || cause == Cause.PAGE_INSTEAD || cause == Cause.NOT_TEXT
        ? Status.ABSENT
        : Status.UNKNOWN;
  }

  public NoFile foundAt(HttpUrl other) {
    return new NoFile(cause, reason, url, seen, other);
  }
}

package llmstxt.validator.internal.evidence;

import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Why what was asked for did not come. Files, links, cards and pages share it.
 *
 * @param reason its stable name in the report, which may be finer than the cause
 * @param url the address that was asked; null where none was
 * @param seen completes a sentence whose subject is the address; with no address, a whole sentence
 */
public record Obstacle(
    Cause cause, Nature nature, String reason, @Nullable HttpUrl url, Message seen) {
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

  /** What another attempt would meet. */
  public enum Nature {
    /** Every visitor meets it: a 404, a host that does not exist. */
    CERTAIN,
    /** We would meet it again, and others might not: a 403, a login, a limit on size. */
    LASTING,
    /** The site's trouble may be over soon: a 429, a 5xx, a broken connection. */
    PASSING,
    /** The check's own time ran out. */
    OUT_OF_TIME,
    /** The check, or the host, had used up its share of requests. */
    OUT_OF_BUDGET
  }

  /** Something that is plainly not there. */
  public static Obstacle absent(Cause cause, String reason, @Nullable HttpUrl url, Message seen) {
    return new Obstacle(cause, Nature.CERTAIN, reason, url, seen);
  }

  /** Something that this checker did not get to see, for a reason that no answer gave. */
  public static Obstacle unseen(Nature nature, String reason, @Nullable HttpUrl url, Message seen) {
    return new Obstacle(Cause.UNREACHABLE, nature, reason, url, seen);
  }

  /** Whether asking again, later or with more time, might get through. */
  public boolean mayPass() {
    return nature == Nature.PASSING || isOurs();
  }

  /** Whether a limit of ours, and nothing that the site did, stood in the way. */
  public boolean isOurs() {
    return nature == Nature.OUT_OF_TIME || nature == Nature.OUT_OF_BUDGET;
  }

  public Obstacle named(String otherReason) {
    return new Obstacle(cause, nature, otherReason, url, seen);
  }

  public Message sentence() {
    return url == null ? seen : Message.of("{} {}.", url, seen);
  }

  /** {@code summary} says in our own words what stays unknown because of this obstacle. */
  public Doubt leaves(String summary) {
    return new Doubt(
        nature == Nature.OUT_OF_TIME ? Doubt.OUT_OF_TIME : reason, summary, sentence(), false);
  }
}

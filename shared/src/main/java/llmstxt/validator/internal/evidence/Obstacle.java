package llmstxt.validator.internal.evidence;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Why a request did not yield what was wanted. It is used for files, links, cards and pages alike.
 *
 * @param url the address that was asked; null where none was
 * @param seen completes a sentence whose subject is the address; with no address, a whole sentence
 */
public record Obstacle(Reason reason, Nature nature, @Nullable HttpUrl url, Message seen) {
  /** Groups of reasons that share a remedy. */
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

  /** Whether a retry, or another visitor, would meet the same obstacle. */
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

  public static Obstacle of(Reason reason, @Nullable HttpUrl url, Message seen) {
    return new Obstacle(reason, reason.nature, url, seen);
  }

  /** {@code seen} is our own words. */
  public static Obstacle of(Reason reason, @Nullable HttpUrl url, String seen) {
    return of(reason, url, Message.of(seen));
  }

  /** For what may lie in the part of an answer that was not read. */
  public static Obstacle tooLarge(HttpUrl url) {
    return of(Reason.TOO_LARGE, url, "is larger than this checker reads");
  }

  /** For an endpoint whose address a folder stands in for. */
  public static Obstacle noServer(HttpUrl url) {
    return of(Reason.NO_SERVER, url, "was not asked, since a folder has no server");
  }

  /** The first of each reason, where many requests may have failed alike. */
  public static List<Obstacle> onePerReason(Stream<Obstacle> all) {
    Set<Reason> seen = EnumSet.noneOf(Reason.class);
    return all.filter(why -> seen.add(why.reason())).toList();
  }

  public Obstacle with(Nature other) {
    return new Obstacle(reason, other, url, seen);
  }

  public Cause cause() {
    return reason.cause;
  }

  /** Whether it may be temporary: a retry, later or with more time, might succeed. */
  public boolean mayPass() {
    return nature == Nature.PASSING || isOurs();
  }

  /** Whether a limit of ours, and nothing that the site did, stood in the way. */
  public boolean isOurs() {
    return nature == Nature.OUT_OF_TIME || nature == Nature.OUT_OF_BUDGET;
  }

  public Obstacle named(Reason other) {
    return new Obstacle(other, nature, url, seen);
  }

  public Message sentence() {
    return url == null ? seen : Message.of("{} {}.", url, seen);
  }

  /**
   * The open question that this obstacle leaves. {@code summary} says what stays unknown, and
   * quotes nothing from the site.
   */
  public OpenQuestion leaves(String summary) {
    Reason why = nature == Nature.OUT_OF_TIME ? Reason.OUT_OF_TIME : reason;
    return new OpenQuestion(why, why.id(), summary, sentence(), false);
  }
}

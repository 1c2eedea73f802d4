package llmstxt.validator.internal.evidence;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;
import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What asking for a link showed. "Could not check" is never a kind of "broken". */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
@JsonSubTypes({
  @JsonSubTypes.Type(LinkVerdict.Ok.class),
  @JsonSubTypes.Type(LinkVerdict.Broken.class),
  @JsonSubTypes.Type(LinkVerdict.Unverified.class),
  @JsonSubTypes.Type(LinkVerdict.Unchecked.class)
})
public sealed interface LinkVerdict {
  /**
   * The link leads to something.
   *
   * @param url the address that answered
   * @param moved whether it got there by permanent redirects alone
   */
  record Ok(HttpUrl url, boolean moved, Content content) implements LinkVerdict {}

  /**
   * The link is dead for every reader.
   *
   * @param seen completes a sentence whose subject is the link
   * @param mayBeWall whether it gives a short page that every address gives, as a bot challenge
   *     does
   */
  record Broken(Fault fault, Message seen, boolean mayBeWall) implements LinkVerdict {
    public Broken(Fault fault, Message seen) {
      this(fault, seen, false);
    }
  }

  /**
   * It was asked, and the answer says nothing about the link.
   *
   * @param control why the control request failed, if the link itself answered
   */
  record Unverified(Obstacle why, @Nullable Obstacle control) implements LinkVerdict {}

  /**
   * It was not asked, or we did not wait for its answer.
   *
   * @param limit which limit of ours cut it off; null if it was never chosen to be asked
   * @param inFolder in an offline check, the address in the folder that ends as the link does
   */
  record Unchecked(Reason reason, @Nullable Obstacle limit, @Nullable HttpUrl inFolder)
      implements LinkVerdict {
    public static final Unchecked NOT_CHOSEN = new Unchecked(Reason.NOT_CHOSEN, null, null);

    /** A draft's link to itself. */
    public static final Unchecked DRAFT = new Unchecked(Reason.DRAFT, null, null);

    /** A local address that a sentence only mentions. */
    public static final Unchecked MENTIONED = new Unchecked(Reason.MENTIONED, null, null);
  }

  /** The verdict on a link that met an obstacle, which may or may not show that it is dead. */
  static LinkVerdict of(Obstacle why, boolean isDead) {
    Fault fault =
        switch (why.reason()) {
          case NOT_FOUND -> Fault.NOT_FOUND;
          case FORBIDDEN_ADDRESS -> Fault.FORBIDDEN_ADDRESS;
          default -> Fault.UNREACHABLE;
        };
    return isDead ? new Broken(fault, why.seen()) : undecided(why);
  }

  /** The verdict on a link whose request got no clear answer. Our own limits never blame a site. */
  static LinkVerdict undecided(Obstacle why) {
    return why.isOurs()
        ? new Unchecked(
            why.nature() == Obstacle.Nature.OUT_OF_TIME ? Reason.OUT_OF_TIME : why.reason(),
            why,
            null)
        : new Unverified(why, null);
  }

  /** What kept a link that was chosen from getting a verdict. */
  default Optional<Obstacle> unanswered() {
    if (this instanceof Unverified unverified) {
      return Optional.of(unverified.why());
    }
    return this instanceof Unchecked unchecked
        ? Optional.ofNullable(unchecked.limit())
        : Optional.empty();
  }

  /** Whether asking again might give the link a verdict that it now lacks. */
  default boolean mayChange() {
    return unanswered().filter(Obstacle::mayPass).isPresent();
  }

  /** Whether the link that was asked at this address works. */
  default Outcome<Ok> works(HttpUrl asked) {
    if (this instanceof Ok ok) {
      return Outcome.yes(ok);
    }
    return this instanceof Broken dead
        ? Outcome.no(
            Obstacle.of(
                dead.fault() == Fault.HOLLOW ? Reason.HOLLOW : Reason.NOT_FOUND,
                asked,
                dead.seen()))
        : Outcome.unknown(unanswered().orElseThrow());
  }

  /** The ways of being dead. */
  enum Fault {
    NOT_FOUND,
    UNREACHABLE,
    FORBIDDEN_ADDRESS,
    SOFT_404,
    EMPTY,
    CATCH_ALL,
    HTML_AS_MARKDOWN,
    HOLLOW
  }
}

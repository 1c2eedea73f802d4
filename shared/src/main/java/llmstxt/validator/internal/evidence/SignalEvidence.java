package llmstxt.validator.internal.evidence;

import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was seen of an optional layer: a document that lists things, and what came of trying each.
 *
 * @param subject the document's usual address
 * @param list where the document was found
 * @param remarks other problems: a certain one is a fault, and a temporary one an open question
 */
public record SignalEvidence(
    HttpUrl subject,
    Outcome<HttpUrl> list,
    List<Offer> offers,
    List<Obstacle> remarks,
    List<Step> steps)
    implements LayerEvidence {
  /**
   * One thing that the document lists.
   *
   * @param works a yes holds a sentence on what was seen
   * @param isDeclared whether it cannot be tried by its nature, as with a server that wants a login
   */
  public record Offer(String name, Outcome<Message> works, boolean isDeclared, List<String> tools) {
    public static Offer of(String name, Outcome<Message> works) {
      return new Offer(Texts.clean(name, Limits.QUOTE_LENGTH), works, false, List.of());
    }

    /** For something whose document did not come: the outcome is a no, or unknown. */
    public static Offer unread(String name, Outcome<?> document) {
      return of(name, document.map(found -> Message.of("")));
    }

    public static Offer declared(String name, Reason reason, @Nullable HttpUrl url, Message seen) {
      return new Offer(
          Texts.clean(name, Limits.QUOTE_LENGTH),
          Outcome.unknown(Obstacle.of(reason, url, seen)),
          true,
          List.of());
    }

    public static Offer broken(String name, Reason reason, @Nullable HttpUrl url, Message seen) {
      return of(name, Outcome.no(Obstacle.of(reason, url, seen)));
    }

    /** Whether it stands for all that a limit of ours left untried. */
    public boolean isPastLimit() {
      return works.unanswered().filter(why -> why.reason() == Reason.NOT_TRIED).isPresent();
    }
  }

  /** The known faults, and the reasons why declared offers cannot be tried. */
  public Stream<Obstacle> faults() {
    return Stream.concat(
        offers.stream()
            .flatMap(
                offer ->
                    offer
                        .works()
                        .match(
                            seen -> Stream.<Obstacle>empty(),
                            Stream::of,
                            why -> Stream.of(why).filter(open -> offer.isDeclared()))),
        remarks.stream().filter(remark -> remark.nature() == Obstacle.Nature.CERTAIN));
  }

  @Override
  public List<OpenQuestion> openQuestions() {
    return Stream.of(
            list.unanswered().stream(),
            offers.stream()
                .filter(offer -> !offer.isDeclared())
                .flatMap(offer -> offer.works().unanswered().stream()),
            remarks.stream().filter(Obstacle::mayPass))
        .flatMap(open -> open)
        .map(why -> why.leaves("An optional signal could not be tried."))
        .toList();
  }
}

package llmstxt.validator.internal.check;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.rules.SignalRule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Signal;
import llmstxt.validator.report.Status;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** An optional layer. The best of the things that the site lists gives it its status. */
public abstract class SignalLayer implements LayerCheck<SignalEvidence> {
  /** From the best to the worst: a layer is broken only when all that it lists is. */
  private static final List<Status> ORDER =
      List.of(Status.PRESENT, Status.DECLARED, Status.UNKNOWN, Status.BROKEN);

  private static final String TRY_AGAIN =
      "See that it is up and open to automated visitors, and check again.";

  private final Profile profile;
  private final List<SignalRule> rules;
  private final String howToPublish;

  protected SignalLayer(Profile profile, List<SignalRule> rules, String howToPublish) {
    this.profile = profile;
    this.rules = rules;
    this.howToPublish = howToPublish;
  }

  @Override
  public final Profile profile() {
    return profile;
  }

  @Override
  public final boolean isOptional() {
    return true;
  }

  @Override
  public final Class<SignalEvidence> evidenceType() {
    return SignalEvidence.class;
  }

  @Override
  public final List<SignalRule> rules() {
    return rules;
  }

  @Override
  public final LayerResult judge(SignalEvidence evidence, View view) {
    Signal report =
        evidence
            .list()
            .match(
                url -> found(evidence, url),
                none ->
                    new Signal(
                        Status.ABSENT,
                        "not-published",
                        "The site publishes none. That is optional.",
                        howToPublish,
                        null,
                        List.of(),
                        evidence.steps()),
                why ->
                    new Signal(
                        Status.UNKNOWN,
                        why.reason().id(),
                        why.sentence().toString(),
                        TRY_AGAIN,
                        null,
                        List.of(),
                        evidence.steps()));
    return LayerResult.of(
        report,
        RuleResult.of(List.<Rule<SignalEvidence>>copyOf(rules), evidence),
        view,
        evidence.subject());
  }

  private Signal found(SignalEvidence evidence, HttpUrl url) {
    SignalEvidence.Offer best =
        Collections.min(
            evidence.offers(), Comparator.comparingInt(offer -> ORDER.indexOf(status(offer))));
    Reason reason =
        best.works().<@Nullable Reason>match(seen -> null, Obstacle::reason, Obstacle::reason);

    return new Signal(
        status(best),
        reason == null ? null : reason.id(),
        sentence(best) + tally(evidence.offers(), best),
        reason == null
            ? null
            : reason == Reason.NO_SERVER
                ? LayerCheck.SERVE_IT
                : status(best) == Status.UNKNOWN
                    ? TRY_AGAIN
                    : rules.stream()
                        .filter(rule -> rule.covers(reason))
                        .map(rule -> rule.about().remedy())
                        .findFirst()
                        .orElse(null),
        Texts.clean(url.toString(), Limits.URL_LENGTH),
        evidence.offers().stream()
            .map(
                offer ->
                    new Signal.Offer(offer.name(), status(offer), sentence(offer), offer.tools()))
            .toList(),
        evidence.steps());
  }

  /** An offer that stands for those past a limit is not counted as one of them. */
  private static String tally(List<SignalEvidence.Offer> offers, SignalEvidence.Offer best) {
    List<SignalEvidence.Offer> tried =
        offers.stream().filter(offer -> !offer.isPastLimit()).toList();
    int working = (int) tried.stream().filter(offer -> status(offer) == Status.PRESENT).count();
    return (tried.size() < 2
            ? ""
            : Message.of(" Of the {} that were tried, {} passed.", tried.size(), working))
        + offers.stream()
            .filter(offer -> offer.isPastLimit() && !offer.equals(best))
            .map(offer -> " " + sentence(offer))
            .collect(joining());
  }

  private static Status status(SignalEvidence.Offer offer) {
    return offer
        .works()
        .match(
            seen -> Status.PRESENT,
            why -> Status.BROKEN,
            why -> offer.isDeclared() ? Status.DECLARED : Status.UNKNOWN);
  }

  private static String sentence(SignalEvidence.Offer offer) {
    return offer.works().match(seen -> seen, Obstacle::sentence, Obstacle::sentence).toString();
  }
}

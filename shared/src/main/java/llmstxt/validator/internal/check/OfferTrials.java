package llmstxt.validator.internal.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;

/** Tries the things that a site lists, up to a limit. */
public final class OfferTrials {
  private OfferTrials() {}

  /**
   * Entries past the limit count as declared, so that a layer is not called broken while some are
   * untried.
   */
  public static <T> List<SignalEvidence.Offer> tryEach(
      List<T> listed, Function<T, SignalEvidence.Offer> attempt) {
    List<SignalEvidence.Offer> offers =
        new ArrayList<>(
            Workers.map(
                listed.stream().limit(Limits.OFFERS).toList(), Limits.OFFERS_AT_ONCE, attempt));
    if (listed.size() > Limits.OFFERS) {
      offers.add(
          SignalEvidence.Offer.declared(
              "The rest",
              Reason.NOT_TRIED,
              null,
              Message.of(
                  "Past this checker's limit, and not tried: {} more.",
                  listed.size() - Limits.OFFERS)));
    }
    return offers;
  }

  /** Replaces the reason of a no with the layer's own reason. A yes or an unknown is unchanged. */
  public static <T> Outcome<T> orElse(Outcome<T> outcome, Reason reason) {
    return outcome.match(Outcome::yes, why -> Outcome.no(why.named(reason)), Outcome::unknown);
  }
}

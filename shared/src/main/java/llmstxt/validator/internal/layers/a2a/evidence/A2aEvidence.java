package llmstxt.validator.internal.layers.a2a.evidence;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.evidence.Doubt;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/**
 * What was seen of a site's A2A agent.
 *
 * @param subject the card's current path
 */
public record A2aEvidence(HttpUrl subject, Outcome<PublishedCard> card, List<Step> steps)
    implements LayerEvidence {
  @Override
  public List<Doubt> doubts() {
    List<Doubt> doubts = new ArrayList<>();
    card.then(PublishedCard::currentPath)
        .unanswered()
        .ifPresent(why -> doubts.add(why.leaves("The agent card could not be read.")));
    card.seen().stream()
        .flatMap(published -> published.probes().stream())
        .filter(probe -> !probe.isDeclared())
        .forEach(
            probe ->
                probe.speaksA2a().unanswered().ifPresent(why -> doubts.add(aboutEndpoint(why))));
    return doubts;
  }

  private static Doubt aboutEndpoint(Obstacle why) {
    Doubt doubt = why.leaves("An A2A endpoint could not be tried.");
    return doubt.reason() == Reason.OUT_OF_TIME
        ? doubt
        : new Doubt(
            doubt.reason(), Probe.id(doubt.reason()), doubt.summary(), doubt.detail(), false);
  }
}

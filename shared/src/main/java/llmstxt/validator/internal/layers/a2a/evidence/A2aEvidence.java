package llmstxt.validator.internal.layers.a2a.evidence;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.OpenQuestion;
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
  public List<OpenQuestion> openQuestions() {
    List<OpenQuestion> openQuestions = new ArrayList<>();
    card.then(PublishedCard::currentPath)
        .unanswered()
        .ifPresent(why -> openQuestions.add(why.leaves("The agent card could not be read.")));
    card.seen().stream()
        .flatMap(published -> published.probes().stream())
        .filter(probe -> !probe.isDeclared())
        .forEach(
            probe ->
                probe
                    .speaksA2a()
                    .unanswered()
                    .ifPresent(why -> openQuestions.add(aboutEndpoint(why))));
    return openQuestions;
  }

  private static OpenQuestion aboutEndpoint(Obstacle why) {
    OpenQuestion question = why.leaves("An A2A endpoint could not be tried.");
    return question.reason() == Reason.OUT_OF_TIME
        ? question
        : new OpenQuestion(
            question.reason(),
            Probe.id(question.reason()),
            question.summary(),
            question.detail(),
            false);
  }
}

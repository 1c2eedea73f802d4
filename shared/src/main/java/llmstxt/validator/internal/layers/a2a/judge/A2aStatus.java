package llmstxt.validator.internal.layers.a2a.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.layers.a2a.rules.A2aRules;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.A2a;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** Decides the A2A layer's status. Only an endpoint's answer can make it {@code present}. */
public final class A2aStatus {
  private static final String ADD_AN_AGENT =
      "Run an A2A server, and publish its card at /.well-known/agent-card.json.";

  private final A2aEvidence agent;

  private A2aStatus(A2aEvidence agent) {
    this.agent = agent;
  }

  /** {@code results} includes ignored findings, since ignoring one does not change the status. */
  public static A2a of(A2aEvidence agent, List<RuleResult> results) {
    A2aStatus status = new A2aStatus(agent);
    return agent
        .card()
        .match(
            card -> status.decide(card, RuleResult.firstError(results)),
            none ->
                status.result(
                    Status.ABSENT,
                    "no-card",
                    agent.steps().size() == 1
                        ? "There is no agent card: " + none.sentence()
                        : "No agent card is at either well-known path.",
                    ADD_AN_AGENT,
                    null),
            why ->
                status.result(
                    Status.UNKNOWN,
                    why.reason().id(),
                    why.sentence().toString(),
                    "Let automated visitors read /.well-known/, and check again.",
                    null));
  }

  private A2a decide(PublishedCard card, Optional<RuleResult> error) {
    PublishedCard.Sent message = card.message();
    if (message != null && card.messageEnded(Run.Result.ANSWERED)) {
      return result(
          Status.PRESENT,
          null,
          Message.of("The agent at {} answered a message.", message.endpoint()).toString(),
          null,
          message.endpoint());
    }
    if (card.messageEnded(Run.Result.FAILED)
        && error.isPresent()
        && card.probes().stream().anyMatch(probe -> !(probe.speaksA2a() instanceof Outcome.No))) {
      return result(
          Status.BROKEN,
          "message-failed",
          error.get().firstMessage(),
          error.get().about().remedy(),
          null);
    }
    String remedy = error.map(failed -> failed.about().remedy()).orElse(null);
    Probe best = card.probes().stream().min(Comparator.comparingInt(A2aStatus::rank)).orElse(null);
    if (best == null) {
      return error
          .map(
              failed ->
                  result(
                      Status.BROKEN,
                      failed.about().id().replaceFirst("^a2a-", ""),
                      failed.firstMessage(),
                      remedy,
                      null))
          .orElseGet(
              () ->
                  result(
                      Status.DECLARED,
                      "binding-not-tried",
                      "The card offers only gRPC or a binding of its own, which this checker does"
                          + " not speak.",
                      "Offer JSON-RPC or HTTP+JSON too, which most clients speak.",
                      null));
    }
    String seen = best.sentence().toString();
    return best.speaksA2a()
        .match(
            version ->
                result(
                    Status.PRESENT,
                    null,
                    seen + (message == null ? " No message was sent." : ""),
                    null,
                    best.endpoint().url()),
            why -> result(Status.BROKEN, Probe.id(why.reason()), seen, remedy, null),
            why ->
                best.isDeclared()
                    ? result(
                        Status.DECLARED,
                        Probe.id(why.reason()),
                        seen,
                        best.needsAMessage()
                            ? A2aRules.PROVE_IT
                            : best.isInFolder()
                                ? LayerCheck.SERVE_IT
                                : "Nothing, if the agent is meant to be private. Say in the card"
                                    + " how to get credentials.",
                        null)
                    : result(
                        Status.UNKNOWN,
                        Probe.id(why.reason()),
                        seen,
                        "See that the endpoint is up and open to automated callers, and check"
                            + " again.",
                        null));
  }

  /** The best endpoint decides the status, so the agent is broken only if all are dead. */
  private static int rank(Probe probe) {
    return probe.speaksA2a().match(works -> 0, dead -> 3, unknown -> probe.isDeclared() ? 1 : 2);
  }

  private A2a result(
      Status status,
      @Nullable String reason,
      String summary,
      @Nullable String remedy,
      @Nullable String endpoint) {
    PublishedCard published = agent.card().seen().orElse(null);
    AgentCard card = published == null ? null : published.card();
    List<String> skills =
        card == null
            ? null
            : card.json()
                .path("skills")
                .valueStream()
                .map(
                    skill ->
                        Texts.clean(
                            Json.string(skill.has("name") ? skill.path("name") : skill.path("id")),
                            Limits.QUOTE_LENGTH))
                .filter(name -> !name.isEmpty())
                .limit(Limits.TOOLS)
                .toList();
    return new A2a(
        status,
        reason,
        summary,
        remedy,
        published == null ? null : Texts.clean(published.url().toString(), Limits.URL_LENGTH),
        card == null || card.name().isEmpty() ? null : Texts.clean(card.name()),
        card == null ? null : card.versions(),
        endpoint == null ? null : Texts.clean(endpoint, Limits.URL_LENGTH),
        skills,
        agent.steps(),
        published == null || published.message() == null
            ? null
            : List.of(
                published
                    .message()
                    .run()
                    .report(card == null || card.name().isEmpty() ? "The agent" : card.name())));
  }
}

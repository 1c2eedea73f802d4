package llmstxt.validator.internal.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.A2a;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import org.jspecify.annotations.Nullable;

/** Decides the A2A layer's status. Only an endpoint's answer can make it {@code present}. */
final class A2aStatus {
  private static final String ADD_AN_AGENT =
      "Run an A2A server, and publish its card at /.well-known/agent-card.json.";

  private final A2aEvidence agent;

  private A2aStatus(A2aEvidence agent) {
    this.agent = agent;
  }

  /** {@code rulings} are all of the layer's, since ignoring a finding mends nothing. */
  static A2a of(A2aEvidence agent, List<Ruling> rulings) {
    return new A2aStatus(agent).decide(rulings);
  }

  private A2a decide(List<Ruling> rulings) {
    NoFile missing = agent.missing();
    if (missing != null) {
      return missing.status() == Status.ABSENT
          ? result(
              Status.ABSENT,
              "no-card",
              "No agent card is at either well-known path.",
              ADD_AN_AGENT,
              null)
          : result(
              Status.UNKNOWN,
              missing.reason(),
              missing.seen().toString(),
              "Let automated visitors read /.well-known/, and check again.",
              null);
    }
    A2aEvidence.Probe best =
        agent.probes().stream().min(Comparator.comparing(A2aEvidence.Probe::outcome)).orElse(null);
    Optional<Ruling> error =
        rulings.stream().filter(ruling -> ruling.about().severity() == Severity.ERROR).findFirst();
    String remedy = error.map(ruling -> ruling.about().remedy()).orElse(null);
    if (best == null) {
      return error
          .map(
              ruling ->
                  result(
                      Status.BROKEN,
                      ruling.about().id().replaceFirst("^a2a-", ""),
                      ruling.occurrences().get(0).message().toString(),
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
    return switch (best.outcome()) {
      case SPEAKS_A2A ->
          result(Status.PRESENT, null, seen + " No message was sent.", null, best.endpoint().url());
      case NEEDS_CREDENTIALS ->
          result(
              Status.DECLARED,
              best.reason(),
              seen,
              "Nothing, if the agent is meant to be private. Say in the card how to get"
                  + " credentials.",
              null);
      case UNCLEAR ->
          result(
              Status.UNKNOWN,
              best.reason(),
              seen,
              "See that the endpoint is up and open to automated callers, and check again.",
              null);
      case DEAD -> result(Status.BROKEN, best.reason(), seen, remedy, null);
    };
  }

  private A2a result(
      Status status,
      @Nullable String reason,
      String summary,
      @Nullable String remedy,
      @Nullable String endpoint) {
    AgentCard card = agent.card();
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
        agent.missing() == null ? Texts.clean(agent.url().toString(), Limits.URL_LENGTH) : null,
        card == null || card.name().isEmpty() ? null : Texts.clean(card.name()),
        card == null ? null : card.versions(),
        endpoint == null ? null : Texts.clean(endpoint, Limits.URL_LENGTH),
        skills,
        agent.steps());
  }
}

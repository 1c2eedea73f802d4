package llmstxt.validator.internal.layers.a2a.gather;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.Obstacle;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Finds a site's card, at the current or the older path, and tries what it declares. */
public final class A2aGatherer {
  private static final List<String> PATHS =
      List.of("/.well-known/agent-card.json", "/.well-known/agent.json");

  private final Fetcher fetcher;

  public A2aGatherer(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  public A2aEvidence gather(HttpUrl site) {
    List<Answer> answers =
        Workers.map(
            PATHS,
            path ->
                fetcher.fetch(
                    Request.get(Urls.at(site, path), Limits.CARD_BYTES)
                        .header("Accept", "application/json, */*;q=0.5")));
    List<Step> steps = new ArrayList<>();
    List<NoFile> misses = new ArrayList<>();
    for (Answer answer : answers) {
      boolean atOldPath = !misses.isEmpty();
      NoFile miss = whyNot(answer, atOldPath);
      steps.add(
          Steps.of(
              "GET",
              answer,
              miss != null && answer instanceof Answer.Served served && served.isSuccess()
                  ? miss.reason()
                  : ""));
      if (miss == null) {
        return tryCard((Answer.Served) answer, atOldPath, steps);
      }
      misses.add(miss);
    }
    NoFile miss =
        misses.stream()
            .filter(one -> one.status() == Status.UNKNOWN)
            .findFirst()
            .orElse(misses.get(0));
    return new A2aEvidence(
        answers.get(0).asked(),
        miss,
        false,
        ContentType.parse(""),
        null,
        List.of(),
        List.copyOf(steps));
  }

  private static @Nullable NoFile whyNot(Answer answer, boolean atOldPath) {
    Obstacle obstacle = Obstacle.of(answer);
    if (obstacle != null) {
      return obstacle.at(answer.asked());
    }
    Answer.Served served = (Answer.Served) answer;
    String start = Bodies.start(served.body());
    if (served.truncated() && start.startsWith("{")) {
      return new NoFile(
          NoFile.Cause.UNREACHABLE,
          "card-too-large",
          answer.asked(),
          Message.of(
              "{} is over {} bytes, more than this checker reads.",
              answer.asked(),
              Limits.CARD_BYTES),
          null);
    }
    boolean meantAsJson =
        start.startsWith("{")
            || (served.type().essence().endsWith("json") && !start.startsWith("<"));
    // Other proposals use the name "agent.json" too.
    JsonNode json = atOldPath ? Json.parse(served.body()) : MissingNode.getInstance();
    boolean isForeign =
        !json.isEmpty()
            && Stream.of("url", "skills", "supportedInterfaces", "protocolVersion")
                .noneMatch(json::has);
    if (!meantAsJson || isForeign || Bodies.saysNotFound(start, served.body().length)) {
      return new NoFile(
          NoFile.Cause.PAGE_INSTEAD,
          answer.asked(),
          Message.of("{} answers with something other than a card.", answer.asked()));
    }
    return null;
  }

  private A2aEvidence tryCard(Answer.Served answer, boolean atOldPath, List<Step> steps) {
    JsonNode json = Json.parse(answer.body());
    AgentCard card = json.isObject() ? new AgentCard(json) : null;
    List<A2aEvidence.Probe> probes = new ArrayList<>();
    if (card != null) {
      List<EndpointProbe> tries =
          card.endpoints().stream()
              .filter(endpoint -> endpoint.isJsonRpc() || endpoint.isRest())
              .limit(Limits.ENDPOINTS)
              .map(endpoint -> new EndpointProbe(fetcher, card, endpoint))
              .toList();
      probes.addAll(Workers.map(tries, EndpointProbe::run));
      tries.forEach(probe -> steps.addAll(probe.steps()));
    }
    return new A2aEvidence(
        answer.url(),
        null,
        atOldPath,
        answer.type(),
        card,
        List.copyOf(probes),
        List.copyOf(steps));
  }
}

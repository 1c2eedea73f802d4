package llmstxt.validator.internal.layers.a2a.gather;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.crawl.AiCatalog;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Finds a site's card, at the current or the older path or else in its AI catalog, and tries what
 * it declares.
 */
public final class A2aGatherer {
  private static final List<String> PATHS =
      List.of("/.well-known/agent-card.json", "/.well-known/agent.json");

  /** For a card that has no header of its own: in a catalog, or in a folder. */
  private static final ContentType JSON = ContentType.parse("application/json");

  private final Crawl crawl;
  private final @Nullable Consent consent;
  private final Supplier<AiCatalog> catalog;
  private final List<Step> steps = new ArrayList<>();

  public A2aGatherer(CheckContext context) {
    crawl = context.crawl();
    consent = context.consent();
    catalog = context.catalog();
  }

  public A2aEvidence gather(HttpUrl address) {
    String name = Urls.fileName(address);
    boolean isUsualPlace = PATHS.contains(address.encodedPath()) && address.query() == null;
    if (name.endsWith(".json") && !isUsualPlace) {
      // Some frameworks serve a card for each agent, at paths of their own.
      boolean isNamedAsCard = PATHS.stream().anyMatch(path -> path.endsWith("/" + name));
      Outcome<Answer.Served> given = read(fetch(address), !isNamedAsCard);
      if (isNamedAsCard || !(given instanceof Outcome.No)) {
        return new A2aEvidence(
            address, given.map(card -> tryCard(card, Outcome.yes(address))), List.copyOf(steps));
      }
    }
    return atUsualPlaces(address);
  }

  private Fetched fetch(HttpUrl url) {
    return crawl.send(
        Purpose.WELL_KNOWN,
        Request.get(url, Limits.CARD_BYTES).header("Accept", "application/json, */*;q=0.5"));
  }

  private A2aEvidence atUsualPlaces(HttpUrl site) {
    List<Fetched> answers = Workers.map(PATHS, path -> fetch(Urls.at(site, path)));
    Outcome<Answer.Served> current = read(answers.get(0), false);
    Outcome<HttpUrl> currentPath = current.map(Answer::asked);
    Supplier<Outcome<PublishedCard>> older =
        () -> read(answers.get(1), true).map(answer -> tryCard(answer, currentPath));
    Outcome<PublishedCard> card =
        current.match(
            answer -> Outcome.yes(tryCard(answer, currentPath)),
            none -> Outcome.any(List.of(Outcome.no(none), older.get())),
            why -> why.mayPass() ? Outcome.unknown(why) : onlyIfItWorks(older.get(), why));
    Outcome<PublishedCard> best =
        card instanceof Outcome.No<PublishedCard> none ? fromCatalog(none) : card;
    return new A2aEvidence(answers.get(0).answer().asked(), best, List.copyOf(steps));
  }

  /** The first card that the catalog names and that can be read. */
  private Outcome<PublishedCard> fromCatalog(Outcome<PublishedCard> none) {
    AiCatalog read = catalog.get();
    List<Outcome<PublishedCard>> outcomes = new ArrayList<>(List.of(none));
    Stream.concat(read.found().unanswered().stream(), read.gaps().stream())
        .filter(Obstacle::mayPass)
        .forEach(why -> outcomes.add(Outcome.unknown(why)));
    List<AiCatalog.Entry> entries = read.ofType("application/a2a-agent-card+json");
    if (entries.size() > Limits.ENDPOINTS) {
      outcomes.add(notTried(entries.get(Limits.ENDPOINTS).url()));
    }
    for (AiCatalog.Entry entry : entries.stream().limit(Limits.ENDPOINTS).toList()) {
      HttpUrl url = entry.url();
      Outcome<PublishedCard> card =
          url == null
              ? Outcome.yes(
                  tryCard(entry.data(), entry.catalog(), JSON, Outcome.yes(entry.catalog())))
              : read(fetch(url), false).map(answer -> tryCard(answer, Outcome.yes(url)));
      if (card instanceof Outcome.Yes) {
        return card;
      }
      outcomes.add(card);
    }
    return Outcome.any(outcomes);
  }

  private static <T> Outcome<T> notTried(@Nullable HttpUrl url) {
    return Outcome.unknown(
        Obstacle.of(Reason.NOT_TRIED, url, "is past the number that this checker tries"));
  }

  /**
   * The current path refused us and may hold a newer card. So the card at the older path counts
   * only if it works.
   */
  private static Outcome<PublishedCard> onlyIfItWorks(
      Outcome<PublishedCard> older, Obstacle refusal) {
    return older instanceof Outcome.Yes<PublishedCard> found
            && found.value().probes().stream()
                .anyMatch(probe -> probe.speaksA2a() instanceof Outcome.Yes)
        ? older
        : Outcome.unknown(refusal);
  }

  private Outcome<Answer.Served> read(Fetched fetched, boolean atOldPath) {
    Outcome<Answer.Served> card =
        fetched.outcome().then(served -> asCard(served, fetched, atOldPath));
    steps.add(fetched.step(card, ""));
    return card;
  }

  private static Outcome<Answer.Served> asCard(
      Answer.Served answer, Fetched fetched, boolean atOldPath) {
    String start = Bodies.start(answer.body());
    if (answer.truncated() && start.startsWith("{")) {
      return Outcome.unknown(
          Obstacle.of(
              Reason.CARD_TOO_LARGE,
              answer.asked(),
              Message.of("is over {} bytes, more than this checker reads", Limits.CARD_BYTES)));
    }
    boolean meantAsJson =
        start.startsWith("{")
            || (answer.type().essence().endsWith("json") && !start.startsWith("<"));
    // Other proposals use the name "agent.json" too.
    JsonNode json = atOldPath ? Json.parse(answer.body()) : MissingNode.getInstance();
    boolean isForeign =
        !json.isEmpty()
            && Stream.of("url", "skills", "supportedInterfaces", "protocolVersion")
                .noneMatch(json::has);
    return !meantAsJson || isForeign || fetched.has(PageSummary.Sign.ONLY_NOT_FOUND)
        ? Outcome.no(
            Obstacle.of(
                Reason.PAGE_INSTEAD, answer.asked(), "answers with something other than a card"))
        : Outcome.yes(answer);
  }

  private PublishedCard tryCard(Answer.Served answer, Outcome<HttpUrl> currentPath) {
    ContentType type = crawl.fetcher().isOnDisk(answer.url()) ? JSON : answer.type();
    return tryCard(Json.parse(answer.body()), answer.url(), type, currentPath);
  }

  private PublishedCard tryCard(
      JsonNode json, HttpUrl url, ContentType type, Outcome<HttpUrl> currentPath) {
    if (!json.isObject()) {
      return new PublishedCard(url, currentPath, type, null, List.of(), null);
    }
    AgentCard card = new AgentCard(json);
    List<AgentCard.Endpoint> endpoints =
        card.endpoints().stream()
            .filter(endpoint -> endpoint.isJsonRpc() || endpoint.isRest())
            .toList();
    List<EndpointProbe> tries =
        endpoints.stream()
            .limit(Limits.ENDPOINTS)
            .map(endpoint -> new EndpointProbe(crawl, card, endpoint))
            .toList();
    List<Probe> probes = new ArrayList<>(Workers.map(tries, EndpointProbe::run));
    if (endpoints.size() > probes.size()
        && probes.stream().allMatch(probe -> probe.speaksA2a() instanceof Outcome.No)) {
      AgentCard.Endpoint next = endpoints.get(probes.size());
      probes.add(new Probe(next, notTried(Urls.resolve(null, next.url()))));
    }
    tries.forEach(probe -> steps.addAll(probe.steps()));
    return new PublishedCard(
        url,
        currentPath,
        type,
        card,
        List.copyOf(probes),
        consent == null ? null : MessageRun.send(crawl, card, probes, consent));
  }
}

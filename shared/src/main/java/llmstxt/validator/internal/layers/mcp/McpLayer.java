package llmstxt.validator.internal.layers.mcp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.OfferTrials;
import llmstxt.validator.internal.check.SignalLayer;
import llmstxt.validator.internal.crawl.AiCatalog;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Layer;
import okhttp3.HttpUrl;

/**
 * Follows the AI catalog, or else the older well-known paths, to server cards, and probes the
 * servers that they name.
 */
public final class McpLayer extends SignalLayer {
  private static final String CARD_TYPE = "application/mcp-server-card+json";
  private static final List<String> OLDER_PATHS =
      List.of(
          "/.well-known/mcp/server-card.json",
          "/.well-known/mcp.json",
          "/.well-known/mcp/server-card",
          "/.well-known/mcp-server-card");

  public McpLayer() {
    super(
        new LayerCheck.Profile(
            Layer.MCP,
            "MCP",
            "For assistants with tools",
            "This signal is optional. The specifications are"
                + " [MCP](https://modelcontextprotocol.io/) and its draft of [server"
                + " cards](https://github.com/modelcontextprotocol/experimental-ext-server-card)."),
        McpRules.ALL,
        "Run an MCP server, publish its card, and name the card in " + AiCatalog.PATH + ".");
  }

  @Override
  public SignalEvidence gather(CheckContext context) {
    HttpUrl site = context.target().url();
    JsonDocuments documents = new JsonDocuments(context.crawl());
    CompletableFuture<List<Outcome<JsonDocuments.Found>>> atOlderPaths =
        Workers.start(
            () ->
                Workers.map(
                    OLDER_PATHS,
                    path -> documents.lookFor(Urls.at(site, path), CARD_TYPE, ServerCard.KEYS)));
    AiCatalog catalog = context.catalog().get();
    List<AiCatalog.Entry> entries = catalog.ofType(CARD_TYPE);
    List<Outcome<JsonDocuments.Found>> older = atOlderPaths.join();
    List<Obstacle> remarks = new CopyOnWriteArrayList<>(catalog.gaps());

    // While the catalog may yet answer, a card at an older path may be stale.
    boolean mayBeStale =
        Stream.concat(catalog.found().unanswered().stream(), catalog.gaps().stream())
            .anyMatch(Obstacle::mayPass);
    List<Outcome<ServerCard>> cards =
        entries.isEmpty()
            ? older.stream()
                .filter(place -> place instanceof Outcome.Yes && !mayBeStale)
                .map(found -> found.map(card -> card(card, remarks)))
                .toList()
            : Workers.map(
                entries.stream().limit(Limits.OFFERS + 1).toList(),
                Limits.OFFERS_AT_ONCE,
                entry -> card(entry, documents, remarks));
    List<SignalEvidence.Offer> offers = new ArrayList<>();
    Map<String, ServerCard.Remote> remotes = new LinkedHashMap<>();
    for (Outcome<ServerCard> card : cards) {
      if (card instanceof Outcome.Yes<ServerCard> read) {
        read.value()
            .remotes()
            .forEach(remote -> remotes.putIfAbsent(remote.address() + " " + remote.type(), remote));
        read.value().withoutRemote().ifPresent(offers::add);
      } else {
        offers.add(SignalEvidence.Offer.unread("A server card", card));
      }
    }
    offers.addAll(
        OfferTrials.tryEach(
            List.copyOf(remotes.values()),
            remote -> new McpProbe(documents, remote, remarks::add).run()));

    if (entries.isEmpty()
        && catalog.found() instanceof Outcome.Unknown
        && offers.stream().allMatch(offer -> offer.works() instanceof Outcome.No)) {
      // The catalog could not be read and may name a newer card, so a dead one at an older path is
      // not reported.
      cards = List.of();
      offers.clear();
      remarks.retainAll(catalog.gaps());
    }

    // A location that did not answer may name a working server, even if those that were found are
    // dead.
    List<Obstacle> unseen =
        Stream.of(
                catalog.found().unanswered().stream(),
                catalog.gaps().stream().filter(gap -> gap.nature() != Obstacle.Nature.CERTAIN),
                older.stream()
                    .filter(place -> entries.isEmpty())
                    .flatMap(place -> place.unanswered().stream()))
            .flatMap(open -> open)
            .toList();
    Outcome<HttpUrl> list =
        entries.isEmpty() ? Outcome.any(older).map(JsonDocuments.Found::url) : catalog.found();
    if (cards.isEmpty() && !unseen.isEmpty()) {
      list = Outcome.unknown(unseen.get(0));
    } else if (offers.stream().noneMatch(offer -> offer.works() instanceof Outcome.Yes)) {
      unseen.stream()
          .filter(Obstacle::mayPass)
          .limit(1)
          .forEach(
              why -> offers.add(SignalEvidence.Offer.of("A further card", Outcome.unknown(why))));
    } else {
      catalog.found().unanswered().ifPresent(remarks::add);
    }
    return new SignalEvidence(
        Urls.at(site, AiCatalog.PATH),
        list,
        List.copyOf(offers),
        remarks.stream()
            .sorted(Comparator.comparing(remark -> String.valueOf(remark.url())))
            .toList(),
        Stream.concat(catalog.steps().stream(), documents.steps().stream()).toList());
  }

  private static Outcome<ServerCard> card(
      AiCatalog.Entry entry, JsonDocuments documents, List<Obstacle> remarks) {
    if (entry.url() != null) {
      return OfferTrials.orElse(
              documents.follow(entry.url(), CARD_TYPE, ServerCard.KEYS), Reason.CARD_UNREADABLE)
          .map(found -> card(found, remarks));
    }
    return entry.data().isObject()
        ? Outcome.yes(new ServerCard(entry.data(), entry.catalog()))
        : Outcome.no(
            Obstacle.of(
                Reason.CARD_UNREADABLE,
                entry.catalog(),
                Message.of("gives neither a web address nor a card for {}", entry.name())));
  }

  private static ServerCard card(JsonDocuments.Found found, List<Obstacle> remarks) {
    if (found.hasHeaders() && found.answer().header("Access-Control-Allow-Origin").isEmpty()) {
      remarks.add(
          Obstacle.of(
              Reason.CARD_CORS, found.url(), "is sent without Access-Control-Allow-Origin"));
    }
    return new ServerCard(found.json(), found.url());
  }
}

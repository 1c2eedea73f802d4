package llmstxt.validator.internal.layers.apicatalog;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.check.OfferTrials;
import llmstxt.validator.internal.check.SignalLayer;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Layer;
import okhttp3.HttpUrl;

/** Reads the catalog of RFC 9727, and the descriptions that it links to. It never calls an API. */
public final class ApiCatalogLayer extends SignalLayer {
  static final String PATH = "/.well-known/api-catalog";
  static final String TYPE = "application/linkset+json";
  private static final List<String> KEYS = List.of("linkset");
  private static final String CATALOG = "The catalog";

  public ApiCatalogLayer() {
    super(
        new LayerCheck.Profile(
            Layer.API_CATALOG,
            "API catalog",
            "For programs",
            "This signal is optional. The specification is [RFC"
                + " 9727](https://www.rfc-editor.org/rfc/rfc9727)."),
        ApiCatalogRules.ALL,
        "List the site's APIs, each with its description, in " + PATH + ".");
  }

  @Override
  public SignalEvidence gather(CheckContext context) {
    HttpUrl usual = Urls.at(context.target().url(), PATH);
    JsonDocuments documents = new JsonDocuments(context.crawl());
    Outcome<JsonDocuments.Found> catalog = documents.lookFor(usual, TYPE, KEYS);
    List<SignalEvidence.Offer> offers = new ArrayList<>();
    List<Obstacle> remarks = new ArrayList<>();
    if (catalog instanceof Outcome.Yes<JsonDocuments.Found> found) {
      Linkset links = withNested(found.value(), documents, offers);
      offers.addAll(
          OfferTrials.tryEach(
              links.toFetch("service-desc"), url -> Description.read(url, documents)));
      links
          .mistakes()
          .forEach(mistake -> offers.add(SignalEvidence.Offer.of(CATALOG, Outcome.no(mistake))));
      if (offers.isEmpty()) {
        offers.add(
            links.isEmpty()
                ? SignalEvidence.Offer.broken(
                    CATALOG,
                    Reason.CATALOG_INVALID,
                    usual,
                    Message.of("is not JSON with a linkset that links to an API"))
                : SignalEvidence.Offer.declared(
                    CATALOG,
                    Reason.NO_DESCRIPTION,
                    usual,
                    Message.of("links to no description of its APIs")));
      }
      if (found.value().hasHeaders()) {
        remarks.addAll(ofServing(found.value(), documents));
      }
      Workers.map(
              links.toFetch("service-doc").stream().limit(Limits.OFFERS).toList(),
              Limits.OFFERS_AT_ONCE,
              url -> documents.ask(Purpose.LINK, Purpose.LINK.request(url), "").outcome())
          .forEach(
              page ->
                  page.match(
                      answer -> true,
                      gone -> remarks.add(gone.named(Reason.DOCUMENTATION_DEAD)),
                      remarks::add));
    }
    return new SignalEvidence(
        usual,
        catalog.map(JsonDocuments.Found::url),
        List.copyOf(offers),
        List.copyOf(remarks),
        documents.steps());
  }

  private static Linkset withNested(
      JsonDocuments.Found top, JsonDocuments documents, List<SignalEvidence.Offer> failures) {
    Linkset links = new Linkset();
    links.add(top);
    Set<HttpUrl> asked = new HashSet<>(List.of(top.url(), top.answer().asked()));
    for (int left = Limits.NESTED_CATALOGS; ; left--) {
      HttpUrl url = links.of("api-catalog").stream().filter(asked::add).findFirst().orElse(null);
      if (url == null) {
        return links;
      }
      if (left == 0) {
        failures.add(
            SignalEvidence.Offer.declared(
                CATALOG,
                Reason.NOT_TRIED,
                url,
                Message.of("is past the number of catalogs that this checker reads")));
        return links;
      }
      Outcome<JsonDocuments.Found> nested =
          OfferTrials.orElse(documents.follow(url, TYPE, KEYS), Reason.CATALOG_INVALID);
      if (nested instanceof Outcome.Yes<JsonDocuments.Found> found) {
        links.add(found.value());
      } else {
        failures.add(SignalEvidence.Offer.unread(url.toString(), nested));
      }
    }
  }

  private static List<Obstacle> ofServing(JsonDocuments.Found catalog, JsonDocuments documents) {
    HttpUrl url = catalog.answer().asked();
    List<Obstacle> remarks = new ArrayList<>();
    if (!catalog.answer().type().essence().equals(TYPE)) {
      remarks.add(
          Obstacle.of(
              Reason.CONTENT_TYPE,
              url,
              Message.of("is sent as {}", catalog.answer().type().essence())));
    }
    Obstacle noLink =
        Obstacle.of(
            Reason.LINK_HEADER,
            url,
            "answers HEAD without a Link header of the relation api-catalog");
    documents
        .ask(Request.probe("HEAD", url).header("Accept", TYPE), "")
        .outcome()
        .match(
            answer ->
                answer.headers().values("Link").stream()
                        .anyMatch(link -> link.matches("(?i).*rel\\s*+=[^;,]{0,100}api-catalog.*"))
                    || remarks.add(noLink),
            gone -> remarks.add(noLink),
            remarks::add);
    return remarks;
  }
}

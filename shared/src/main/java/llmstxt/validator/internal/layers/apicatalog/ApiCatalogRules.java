package llmstxt.validator.internal.layers.apicatalog;

import java.util.List;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.SignalRule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/** The findings about an API catalog. */
final class ApiCatalogRules {
  private static final String TYPE = "Content-Type: " + ApiCatalogLayer.TYPE;
  private static final String LINK = "Link: <" + ApiCatalogLayer.PATH + ">; rel=\"api-catalog\"";

  static final List<SignalRule> ALL =
      List.of(
          new SignalRule(
              About.spec(
                      "api-catalog-invalid",
                      Severity.ERROR,
                      "An API catalog cannot be read",
                      "A client learns of no API from it.",
                      "Serve JSON in which each relation is a key that holds a list of links, as in"
                          + " {\"linkset\": [{\"anchor\": \"/api\", \"service-desc\": [{\"href\":"
                          + " \"/openapi.json\"}]}]}.")
                  .in(Layer.API_CATALOG),
              Reason.CATALOG_INVALID),
          new SignalRule(
              About.advice(
                      "api-description-dead",
                      Severity.ERROR,
                      "An API's description cannot be read",
                      "A program cannot learn how to call the API.",
                      "Serve valid JSON or YAML at that address, or correct the link. A page for"
                          + " people belongs under \"service-doc\".")
                  .many("{} descriptions of APIs cannot be read")
                  .in(Layer.API_CATALOG),
              Reason.DESCRIPTION_DEAD,
              Reason.DESCRIPTION_INVALID),
          new SignalRule(
              About.advice(
                      "api-documentation-dead",
                      Severity.WARNING,
                      "An API's documentation is not there",
                      "A person who follows the catalog gets an error.",
                      "Correct the \"service-doc\" link, or remove it.")
                  .in(Layer.API_CATALOG),
              Reason.DOCUMENTATION_DEAD),
          new SignalRule(
              About.spec(
                      "api-catalog-content-type",
                      Severity.WARNING,
                      "The API catalog has the wrong Content-Type",
                      "Its name has no file extension, so most servers have to be told its type.",
                      "Send \"" + TYPE + "\".")
                  .in(Layer.API_CATALOG),
              Reason.CONTENT_TYPE),
          new SignalRule(
              About.spec(
                      "api-catalog-link-header",
                      Severity.INFO,
                      "The API catalog has no Link header",
                      "A client may look for the catalog with a HEAD request.",
                      "Send the header " + LINK.replace("\"", "") + ".")
                  .in(Layer.API_CATALOG),
              Reason.LINK_HEADER),
          new SignalRule(
              About.advice(
                      "api-not-tried",
                      Severity.INFO,
                      "An API has no description that could be tried",
                      "It may well work. This checker never calls an API, and can only read its"
                          + " description.",
                      "Link to a public OpenAPI description under \"service-desc\".")
                  .in(Layer.API_CATALOG),
              Reason.NO_DESCRIPTION,
              Reason.FORMAT_NOT_TRIED,
              Reason.NEEDS_CREDENTIALS,
              Reason.TOO_LARGE));

  private ApiCatalogRules() {}
}

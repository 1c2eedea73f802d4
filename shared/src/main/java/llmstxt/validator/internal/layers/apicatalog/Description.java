package llmstxt.validator.internal.layers.apicatalog;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Pattern;
import llmstxt.validator.internal.check.OfferTrials;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.PageSummary;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Yaml;
import okhttp3.HttpUrl;

/** Fetches an API's description for machines, and sees whether it parses. */
final class Description {
  private static final List<String> FORMATS = List.of("openapi", "swagger", "asyncapi", "openrpc");
  private static final Pattern IN_YAML =
      Pattern.compile("(?m)^[\"']?(?:" + String.join("|", FORMATS) + ")[\"']?\\h*+:");

  private Description() {}

  static SignalEvidence.Offer read(HttpUrl url, JsonDocuments documents) {
    Fetched fetched =
        documents.ask(
            Request.get(url, Limits.OFFER_BYTES)
                .header("Accept", "application/json, application/yaml, */*;q=0.5"),
            "");
    Outcome<Answer.Served> outcome = OfferTrials.orElse(fetched.outcome(), Reason.DESCRIPTION_DEAD);
    String name = url.toString();
    if (outcome instanceof Outcome.Yes<Answer.Served> found) {
      return fetched.html() != null
          ? SignalEvidence.Offer.broken(
              name,
              Reason.DESCRIPTION_DEAD,
              url,
              Message.of("answers with a page, not a description for machines"))
          : parse(found.value(), fetched);
    }
    return outcome
        .unanswered()
        .filter(why -> why.cause() == Obstacle.Cause.LOGIN)
        .map(
            login ->
                SignalEvidence.Offer.declared(name, Reason.NEEDS_CREDENTIALS, url, login.seen()))
        .orElseGet(() -> SignalEvidence.Offer.unread(name, outcome));
  }

  private static SignalEvidence.Offer parse(Answer.Served answer, Fetched fetched) {
    HttpUrl url = answer.asked();
    String name = url.toString();
    if (answer.truncated()) {
      return SignalEvidence.Offer.declared(
          name, Reason.TOO_LARGE, url, Obstacle.tooLarge(answer.asked()).seen());
    }
    String text = Bodies.text(answer.body());
    JsonNode json = Json.parse(text);
    boolean isJson = text.stripLeading().startsWith("{");
    boolean isYaml = !isJson && IN_YAML.matcher(text).find();
    if (FORMATS.stream().anyMatch(json::has) || (isYaml && Yaml.parses(text))) {
      return SignalEvidence.Offer.of(
          name,
          Outcome.yes(Message.of("The description {} can be read. The API was not called.", url)));
    }
    if (text.isBlank()
        || JsonDocuments.isError(json)
        || fetched.has(PageSummary.Sign.ONLY_NOT_FOUND)) {
      return SignalEvidence.Offer.broken(
          name, Reason.DESCRIPTION_DEAD, url, Message.of("answers with nothing, or with an error"));
    }
    return isYaml || (isJson && json.isMissingNode())
        ? SignalEvidence.Offer.broken(
            name,
            Reason.DESCRIPTION_INVALID,
            url,
            Message.of(isJson ? "is not valid JSON" : "is not valid YAML"))
        : SignalEvidence.Offer.declared(
            name,
            Reason.FORMAT_NOT_TRIED,
            url,
            Message.of("is none of OpenAPI, AsyncAPI and OpenRPC"));
  }
}

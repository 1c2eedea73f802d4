package llmstxt.validator.internal.layers.a2a.gather;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.a2a.evidence.AgentCard;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;

/** Writes requests to one endpoint, in its binding and its version. */
record A2aClient(AgentCard.Endpoint endpoint, HttpUrl url) {
  Request call(String id, String method, ObjectNode params) {
    if (!endpoint.tenant().isEmpty()) {
      params.put("tenant", endpoint.tenant());
    }
    return request(url)
        .post(
            Json.object()
                .put("jsonrpc", "2.0")
                .put("id", id)
                .put("method", method)
                .set("params", params)
                .toString());
  }

  /** A GET of a route of HTTP+JSON. */
  Request route(String... segments) {
    HttpUrl.Builder route = url.newBuilder();
    Stream.concat(Stream.of(endpoint.isV1() ? endpoint.tenant() : "v1"), Stream.of(segments))
        .filter(segment -> !segment.isEmpty())
        .forEach(route::addPathSegment);
    return request(route.build());
  }

  String getTaskMethod() {
    return endpoint.isV1() ? "GetTask" : "tasks/get";
  }

  /** It accepts no event stream, so an MCP server turns it away before it reads the method. */
  private Request request(HttpUrl address) {
    Request request =
        Request.get(address, Limits.CARD_BYTES)
            .header("Accept", "application/json, application/a2a+json");
    return endpoint.isV1() ? request.header("A2A-Version", AgentCard.V1) : request;
  }

  static JsonNode json(Fetched fetched) {
    return fetched.answer() instanceof Answer.Served served
        ? Json.parse(served.body())
        : MissingNode.getInstance();
  }
}

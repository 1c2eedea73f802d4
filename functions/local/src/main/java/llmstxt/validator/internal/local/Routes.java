package llmstxt.validator.internal.local;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.a2a.A2aHandler;
import llmstxt.validator.internal.card.CardHandler;
import llmstxt.validator.internal.mcp.McpHandler;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.validate.ValidateHandler;

/**
 * The gateway's routes, by the keys that template.yaml gives them. A test holds the two together.
 */
final class Routes {
  private Routes() {}

  static Map<String, RequestStreamHandler> of(Service service, String publicUrl) {
    RequestStreamHandler validate = new ValidateHandler(service);
    RequestStreamHandler card = new CardHandler(publicUrl, service.log());
    RequestStreamHandler a2a = new A2aHandler(service);
    RequestStreamHandler watch = new WatchTimer(service, publicUrl).handler();
    return Map.ofEntries(
        Map.entry("ANY /api/validate", validate),
        Map.entry("GET /api/starter", validate),
        Map.entry("GET /api/page", validate),
        Map.entry("ANY /api/watches", watch),
        Map.entry("ANY /api/watches/{proxy+}", watch),
        Map.entry("GET /.well-known/agent-card.json", card),
        Map.entry("HEAD /.well-known/agent-card.json", card),
        Map.entry("GET /.well-known/agent.json", card),
        Map.entry("ANY /a2a", a2a),
        Map.entry("ANY /a2a/{proxy+}", a2a),
        Map.entry("ANY /mcp", new McpHandler(service)));
  }

  /** The key of the route that takes a request. */
  static Optional<String> match(Set<String> keys, String method, String path) {
    return Stream.of(
            method + " " + path,
            "ANY " + path,
            "ANY " + path.replaceFirst("^((?:/api)?/[^/]+/).*", "$1{proxy+}"))
        .filter(keys::contains)
        .findFirst();
  }
}

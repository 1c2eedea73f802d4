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
    return Map.of(
        "ANY /api/validate", validate,
        "GET /api/starter", validate,
        "GET /api/page", validate,
        "GET /.well-known/agent-card.json", card,
        "HEAD /.well-known/agent-card.json", card,
        "GET /.well-known/agent.json", card,
        "ANY /a2a", a2a,
        "ANY /a2a/{proxy+}", a2a,
        "ANY /mcp", new McpHandler(service));
  }

  /** The key of the route that takes a request. */
  static Optional<String> match(Set<String> keys, String method, String path) {
    return Stream.of(
            method + " " + path,
            "ANY " + path,
            "ANY " + path.replaceFirst("^(/[^/]+/).*", "$1{proxy+}"))
        .filter(keys::contains)
        .findFirst();
  }
}

package llmstxt.validator.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import llmstxt.validator.internal.aws.Deployment;
import llmstxt.validator.internal.aws.Priming;
import llmstxt.validator.internal.http.GatewayHandler;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.http.GatewayResponse;
import llmstxt.validator.internal.http.RpcCall;
import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Product;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;

/**
 * {@code /mcp}, for both generations of the protocol: the one that opens with {@code initialize},
 * and the one whose every request carries its version. Neither gets a session.
 *
 * <p>Every {@code Origin} is valid: the service is public, and knows no credentials.
 */
public class McpHandler extends GatewayHandler {
  private static final String STATELESS = "2026-07-28";
  private static final List<String> WITH_HANDSHAKE = List.of("2025-11-25", "2025-06-18");
  private static final String META = "io.modelcontextprotocol/";
  private static final int HEADER_MISMATCH = -32020;
  private static final int UNSUPPORTED_VERSION = -32022;
  private static final Duration LIST_LIFE = Duration.ofHours(1);

  private final McpTools tools;

  /** As Lambda creates it. */
  public McpHandler() {
    this(Deployment.service());
    Priming.register(
        McpHandler::new,
        url ->
            Priming.call(
                "/mcp",
                "tools/call",
                Json.object()
                    .put("name", "validate_llms_txt")
                    .set("arguments", Json.object().put("url", url))));
  }

  public McpHandler(Service service) {
    this(service, null);
  }

  /** With a working folder, for a server on the owner's own machine. */
  public McpHandler(Service service, @Nullable WorkingFolder folder) {
    super(List.of("POST"), service.log());
    tools = new McpTools(service, folder);
  }

  /**
   * Answers a message that came without HTTP, and so has no headers to agree with. A notification
   * gets "".
   */
  public String answer(String message) {
    JsonNode call = Json.parse(message);
    ObjectNode event = Json.object().put("body", message);
    event
        .putObject("headers")
        .put(
            "mcp-protocol-version",
            Json.string(call.at("/params/_meta").path(META + "protocolVersion")))
        .put("mcp-method", Json.string(call.path("method")))
        .put("mcp-name", Json.string(call.at("/params/name")));
    return answer(new GatewayRequest(event)).body();
  }

  @Override
  protected GatewayResponse answer(GatewayRequest request) {
    RpcCall call = new RpcCall(request);
    boolean isStateless =
        call.params().path("_meta").has(META + "protocolVersion")
            || request.header("MCP-Protocol-Version").equals(STATELESS);
    try {
      call.check();
      if (call.isNotification()) {
        return GatewayResponse.empty(202);
      }
      checkVersion(request, call, isStateless);
    } catch (RpcError e) {
      return call.error(400, e);
    }
    try {
      return call.result(isStateless ? stateless(request, call) : withHandshake(request, call));
    } catch (RpcError e) {
      return call.error(isStateless && e.code() == RpcError.METHOD_NOT_FOUND ? 404 : 200, e);
    } catch (RuntimeException e) {
      return call.fault(request, e);
    }
  }

  private static void checkVersion(GatewayRequest request, RpcCall call, boolean isStateless) {
    String header = request.header("MCP-Protocol-Version");
    if (!isStateless) {
      if (!header.isEmpty()
          && !WITH_HANDSHAKE.contains(header)
          && !call.method().equals("initialize")) {
        throw unsupported(header);
      }
      return;
    }
    JsonNode meta = call.params().path("_meta");
    if (!meta.path(META + "protocolVersion").isTextual()
        || !meta.path(META + "clientCapabilities").isObject()) {
      throw new RpcError(
          RpcError.INVALID_PARAMS,
          "\"_meta\" must have " + META + "protocolVersion and " + META + "clientCapabilities.");
    }
    mustMatch(request, "MCP-Protocol-Version", Json.string(meta.path(META + "protocolVersion")));
    if (!header.equals(STATELESS)) {
      throw unsupported(header);
    }
    mustMatch(request, "Mcp-Method", call.method());
    if (call.method().equals("tools/call")) {
      mustMatch(request, "Mcp-Name", Json.string(call.params().path("name")));
    }
  }

  private static void mustMatch(GatewayRequest request, String header, String inBody) {
    String value = request.header(header);
    if (!value.equals(inBody)
        && !value.equals(
            "=?base64?" + Base64.getEncoder().encodeToString(inBody.getBytes(UTF_8)) + "?=")) {
      throw new RpcError(
          HEADER_MISMATCH,
          "The header " + header + " must be " + Texts.quote(inBody) + ", as in the body.");
    }
  }

  private static RpcError unsupported(String version) {
    return new RpcError(
        UNSUPPORTED_VERSION,
        "MCP " + Texts.quote(version) + " is not supported.",
        Json.object().put("requested", Texts.clean(version)).set("supported", versions()));
  }

  private ObjectNode withHandshake(GatewayRequest request, RpcCall call) {
    return switch (call.method()) {
      case "initialize" -> {
        String asked = Json.string(call.params().path("protocolVersion"));
        yield capabilities()
            .put("protocolVersion", WITH_HANDSHAKE.contains(asked) ? asked : WITH_HANDSHAKE.get(0))
            .set("serverInfo", serverInfo());
      }
      case "ping" -> Json.object();
      case "tools/list" -> Json.object().set("tools", tools.list());
      case "tools/call" -> tools.call(request, call.params());
      default -> throw RpcError.noSuchMethod(call.method(), "");
    };
  }

  private ObjectNode stateless(GatewayRequest request, RpcCall call) {
    ObjectNode result =
        switch (call.method()) {
          case "server/discover" -> cacheable(capabilities()).set("supportedVersions", versions());
          case "tools/list" -> cacheable(Json.object()).set("tools", tools.list());
          case "tools/call" -> tools.call(request, call.params());
          default -> throw RpcError.noSuchMethod(call.method(), "");
        };
    result.put("resultType", "complete").putObject("_meta").set(META + "serverInfo", serverInfo());
    return result;
  }

  private static ObjectNode cacheable(ObjectNode result) {
    return result.put("ttlMs", LIST_LIFE.toMillis()).put("cacheScope", "public");
  }

  private static ObjectNode capabilities() {
    return Json.object().set("capabilities", Json.object().set("tools", Json.object()));
  }

  private static ObjectNode serverInfo() {
    return Json.object()
        .put("name", "llms-txt-validator")
        .put("title", "llms.txt Validator")
        .put("version", Product.VERSION);
  }

  private static ArrayNode versions() {
    ArrayNode versions = Json.array().add(STATELESS);
    WITH_HANDSHAKE.forEach(versions::add);
    return versions;
  }
}

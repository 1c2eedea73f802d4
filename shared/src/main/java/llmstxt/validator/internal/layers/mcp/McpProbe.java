package llmstxt.validator.internal.layers.mcp;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.JsonDocuments;
import llmstxt.validator.internal.crawl.McpMessages;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.McpSessions;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/**
 * Connects with {@code initialize}, or else with the stateless {@code server/discover}, and lists
 * the tools. It calls no tool. {@link McpSessions} ends the session.
 */
final class McpProbe {
  private static final String STATELESS = "2026-07-28";
  private static final String META = "io.modelcontextprotocol/";
  private static final int UNSUPPORTED_VERSION = -32022;
  private static final Pattern OTHER_TRANSPORT =
      Pattern.compile("(?:http\\W)?sse|stdio|ws|websocket");

  /** What a server answers to a request that it was not built for. */
  private static final Set<Integer> WRONG_CALL = Set.of(400, 405, 406, 415, 422, 501);

  private final JsonDocuments documents;
  private final ServerCard.Remote remote;
  private final Consumer<Obstacle> remarks;

  /** One request's answer, and the JSON-RPC reply in it if there is one. */
  private record Exchange(Fetched fetched, JsonNode reply) {
    JsonNode result() {
      return reply.path("result");
    }
  }

  McpProbe(JsonDocuments documents, ServerCard.Remote remote, Consumer<Obstacle> remarks) {
    this.documents = documents;
    this.remote = remote;
    this.remarks = remarks;
  }

  SignalEvidence.Offer run() {
    if (remote.address().contains("{")) {
      return declared(
          Reason.NEEDS_VARIABLE,
          remote.card(),
          Message.of("names the endpoint {}, which each user has to fill in", remote.address()));
    }
    if (OTHER_TRANSPORT.matcher(remote.type()).matches()
        || (remote.type().isEmpty() && remote.address().endsWith("/sse"))) {
      return declared(
          Reason.TRANSPORT_NOT_TRIED,
          remote.card(),
          Message.of("offers {} in another transport than Streamable HTTP", remote.address()));
    }
    HttpUrl url = Urls.resolve(remote.card(), remote.address());
    if (url == null) {
      return SignalEvidence.Offer.broken(
          remote.name(),
          Reason.ENDPOINT_DEAD,
          remote.card(),
          Message.of("names the endpoint {}, which is no web address", remote.address()));
    }
    if (documents.isOnDisk(url)) {
      return declared(Reason.NO_SERVER, url, Obstacle.noServer(url).seen());
    }
    Request plain =
        Request.get(url, Limits.OFFER_BYTES)
            .header("Accept", "application/json, text/event-stream");
    Exchange opening = call(plain, McpMessages.initialize());
    String version = Json.string(opening.result().path("protocolVersion"));
    if (!version.isEmpty() && opening.fetched().answer() instanceof Answer.Served served) {
      Request inSession =
          with(
              with(plain, McpSessions.HEADER, served.header(McpSessions.HEADER)),
              "MCP-Protocol-Version",
              version);
      documents.ask(
          inSession.post(McpMessages.notification("notifications/initialized").toString()),
          "notifications/initialized");
      return working(
          url, version, opening, params -> call(inSession, McpMessages.call("tools/list", params)));
    }
    if (!isRefused(opening)) {
      return failure(url, opening, opening);
    }
    Exchange discovery = stateless(plain, "server/discover", Json.object());
    return discovery.result().path("supportedVersions").isArray()
        ? working(url, STATELESS, discovery, params -> stateless(plain, "tools/list", params))
        : failure(url, opening, discovery);
  }

  /** Whether the server turned the method down. One that is busy, failing or locked has not. */
  private static boolean isRefused(Exchange opening) {
    int status = opening.fetched().status();
    return WRONG_CALL.contains(status)
        || status == 404
        || (status / 100 == 2 && opening.reply().has("error"));
  }

  private static Request with(Request request, String header, String value) {
    return McpSessions.ID.matcher(value).matches() ? request.header(header, value) : request;
  }

  private SignalEvidence.Offer working(
      HttpUrl url, String version, Exchange opening, Function<ObjectNode, Exchange> listTools) {
    List<String> names = new ArrayList<>();
    Message seen = Message.of("{} answered in MCP {}.", url, version);
    ObjectNode params =
        opening.result().at("/capabilities/tools").isObject() ? Json.object() : null;
    for (int page = 0; params != null && page < Limits.TOOL_LIST_PAGES; page++) {
      Exchange list = listTools.apply(params);
      JsonNode tools = list.result().path("tools");
      if (!tools.isArray()) {
        remarks.accept(whyUnlisted(url, list));
        break;
      }
      tools.forEach(
          tool -> names.add(Texts.clean(Json.string(tool.path("name")), Limits.QUOTE_LENGTH)));
      String cursor = Json.string(list.result().path("nextCursor"));
      params = cursor.isEmpty() ? null : Json.object().put("cursor", cursor);
      seen =
          Message.of(
              "{} answered in MCP {}, and listed {}. None was called.",
              url,
              version,
              Message.of((params == null ? "" : "at least ") + Texts.count(names.size(), "tool")));
    }
    return new SignalEvidence.Offer(
        Texts.clean(remote.name(), Limits.QUOTE_LENGTH),
        Outcome.yes(seen),
        false,
        names.stream().limit(Limits.TOOLS).toList());
  }

  private static Obstacle whyUnlisted(HttpUrl url, Exchange list) {
    Obstacle unlisted =
        Obstacle.of(
            Reason.TOOLS_UNLISTED, url, "says that it has tools, and gives no list of them");
    boolean isCut = list.fetched().answer() instanceof Answer.Served served && served.truncated();
    return list.fetched()
        .outcome()
        .match(
            answer -> isCut ? Obstacle.tooLarge(answer.asked()) : unlisted,
            gone -> unlisted,
            why -> why);
  }

  /**
   * A server supports either {@code initialize} or {@code server/discover}, and refuses the other.
   * So if either got no answer, the result is unknown.
   */
  private SignalEvidence.Offer failure(HttpUrl url, Exchange opening, Exchange last) {
    int status = opening.fetched().status();
    List<Obstacle> unanswered =
        Stream.of(opening, last)
            .flatMap(
                exchange ->
                    exchange.fetched().outcome().unanswered().stream()
                        .filter(
                            why ->
                                !WRONG_CALL.contains(exchange.fetched().status())
                                    || why.reason() == Reason.CHALLENGE))
            .toList();
    if (unanswered.stream().anyMatch(why -> why.cause() == Obstacle.Cause.LOGIN)
        || status == 402
        || (remote.wantsHeaders() && (status == 400 || status == 403))) {
      if (status == 401
          && !remote.wantsHeaders()
          && opening.fetched().answer() instanceof Answer.Served refusal) {
        new OauthDiscovery(documents, url).fault(refusal).ifPresent(remarks);
      }
      return declared(Reason.NEEDS_CREDENTIALS, url, Message.of("asks for credentials"));
    }
    if (!unanswered.isEmpty()) {
      return SignalEvidence.Offer.of(remote.name(), Outcome.unknown(unanswered.get(0)));
    }
    if (last.fetched().status() / 100 == 2 && last.fetched().isCutJson()) {
      return SignalEvidence.Offer.of(
          remote.name(), Outcome.unknown(Obstacle.tooLarge(last.fetched().answer().asked())));
    }
    if (Stream.of(opening, last)
        .anyMatch(exchange -> exchange.reply().at("/error/code").asInt() == UNSUPPORTED_VERSION)) {
      return declared(
          Reason.VERSION_NOT_TRIED,
          url,
          Message.of("speaks only versions of MCP that this checker does not"));
    }
    Obstacle notMcp =
        Obstacle.of(Reason.NOT_MCP, url, Message.of("answers {}, but not in MCP", status));
    return SignalEvidence.Offer.of(
        remote.name(),
        Outcome.no(
            opening
                .fetched()
                .outcome()
                .match(
                    answer -> notMcp,
                    gone -> gone.named(Reason.ENDPOINT_DEAD),
                    refusal -> notMcp)));
  }

  private SignalEvidence.Offer declared(Reason reason, HttpUrl url, Message seen) {
    return SignalEvidence.Offer.declared(remote.name(), reason, url, seen);
  }

  private Exchange stateless(Request plain, String method, ObjectNode params) {
    params
        .putObject("_meta")
        .put(META + "protocolVersion", STATELESS)
        .<ObjectNode>set(META + "clientInfo", McpMessages.client())
        .putObject(META + "clientCapabilities");
    return call(
        plain.header("MCP-Protocol-Version", STATELESS).header("Mcp-Method", method),
        McpMessages.call(method, params));
  }

  private Exchange call(Request request, ObjectNode message) {
    String method = Json.string(message.path("method"));
    Fetched fetched = documents.ask(request.post(message.toString()), method);
    JsonNode reply =
        fetched.answer() instanceof Answer.Served served
            ? Json.parse(served.body())
            : MissingNode.getInstance();
    return new Exchange(
        fetched,
        reply.has("error") || Json.string(reply.path("id")).equals(method)
            ? reply
            : MissingNode.getInstance());
  }
}

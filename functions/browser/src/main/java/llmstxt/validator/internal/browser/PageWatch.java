package llmstxt.validator.internal.browser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Predicate;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Follows one page's DevTools events, and knows when the page has had time to register its tools.
 */
final class PageWatch {
  static final String BINDING = "__llmsTxtValidator";

  /** No event says that a page has finished registering. */
  private static final Duration WAIT_WITH_TOOLS = Duration.ofMillis(900);

  private static final Duration WAIT_WITHOUT_TOOLS = Duration.ofMillis(2200);
  private static final Duration WAIT_FOR_LOAD = Duration.ofSeconds(4);
  private static final int POLL_MILLIS = 25;
  private static final int SCRIPTS = 2000;
  private static final int KEPT = 4 * Limits.TOOLS;

  private final DevTools devTools;
  private final String session;
  private final Map<List<String>, JsonNode> tools = new LinkedHashMap<>();
  private final Map<String, String> origins = new HashMap<>();
  private final Set<String> emptyHandlers = new HashSet<>();
  private final List<String> failures = new ArrayList<>();
  private final List<String> blocked = new ArrayList<>();
  private final List<String> scripts = new ArrayList<>();
  private final List<JsonNode> thrown = new ArrayList<>();
  private final Map<String, JsonNode> responses = new HashMap<>();
  private final String mainFrame;
  private PageParts parts = new PageParts("");
  private int requests;
  private boolean isSupported;
  private boolean usedApi;
  private boolean hasFailed;
  private boolean triedOldSpelling;
  private boolean hasLoaded;
  private final Set<String> underWay = new HashSet<>();
  private int requestsAtLastGlance;
  private @Nullable Deadline withTools;
  private @Nullable Deadline withoutTools;

  PageWatch(DevTools devTools, String session, String mainFrame) {
    this.mainFrame = mainFrame;
    this.devTools = devTools;
    this.session = session;
  }

  synchronized void on(JsonNode event) {
    if (!event.path("sessionId").asText().equals(session)) {
      return;
    }
    JsonNode params = event.path("params");
    switch (event.path("method").asText()) {
      case "Page.frameNavigated" -> navigated(params.path("frame"));
      case "Page.frameDetached" -> detached(params.path("frameId").asText());
      case "Page.domContentEventFired" -> settleAfter(WAIT_FOR_LOAD.minus(WAIT_WITH_TOOLS));
      case "Page.loadEventFired" -> {
        settleAfter(Duration.ZERO);
        hasLoaded = withoutTools != null;
      }
      // A message may come over it at any time.
      case "Network.webSocketCreated" -> underWay.add("socket");
      case "Page.javascriptDialogOpening" ->
          devTools.send(session, "Page.handleJavaScriptDialog", Json.object().put("accept", false));
      case "Inspector.targetCrashed" -> hasFailed = true;
      case "WebMCP.toolsAdded" ->
          params
              .path("tools")
              .valueStream()
              .limit(Math.max(0, KEPT - tools.size()))
              .forEach(tool -> tools.put(key(tool), tool));
      case "WebMCP.toolsRemoved" -> params.path("tools").forEach(tool -> tools.remove(key(tool)));
      case "WebMCP.toolResponded" ->
          responses.put(
              responses.size() < KEPT ? params.path("invocationId").asText() : "", params);
      case "Runtime.bindingCalled" -> reported(Json.parse(params.path("payload").asText()));
      case "Runtime.exceptionThrown" -> keep(thrown, params.path("exceptionDetails"));
      case "Debugger.scriptParsed" -> {
        if (hasAllScripts()) {
          scripts.add(params.path("scriptId").asText());
        }
      }
      case "Debugger.paused" -> devTools.send(session, "Debugger.resume", Json.object());
      case "Audits.issueAdded" -> audited(params.at("/issue/details"));
      case "Network.requestWillBeSent" -> requested(params);
      case "Network.responseReceived" -> answered(params);
      // The only word of a status where the browser keeps another origin's answer from the page.
      case "Network.responseReceivedExtraInfo" ->
          parts.answered(params.path("requestId").asText(), params.path("statusCode").asInt());
      case "Network.loadingFinished" -> {
        underWay.remove(params.path("requestId").asText());
        parts.finished(params.path("requestId").asText());
      }
      case "Network.loadingFailed" -> {
        underWay.remove(params.path("requestId").asText());
        parts.failed(params);
      }
      default -> {}
    }
  }

  private static List<String> key(JsonNode tool) {
    return List.of(tool.path("frameId").asText(), tool.path("name").asText());
  }

  /** The browser does not say that a navigation removes a frame's tools. */
  private void navigated(JsonNode frame) {
    String id = frame.path("id").asText();
    if (id.equals(mainFrame)) {
      tools.clear();
      origins.clear();
      parts = new PageParts(frame.path("url").asText());
      withTools = null;
      withoutTools = null;
      hasLoaded = false;
      hasFailed |= frame.has("unreachableUrl");
    }
    tools.keySet().removeIf(key -> key.get(0).equals(id));
    if (origins.size() < KEPT && !frame.path("url").asText().startsWith("about:")) {
      origins.put(id, frame.path("securityOrigin").asText());
    }
  }

  private void detached(String frame) {
    tools.keySet().removeIf(key -> key.get(0).equals(frame));
    parts.detached(frame);
  }

  /** Whether a frame has the page's origin. One that never navigated has inherited it. */
  private boolean isOwn(String frame) {
    String origin = origins.getOrDefault(mainFrame, "");
    return origins.getOrDefault(frame, origin).equals(origin);
  }

  private void settleAfter(Duration lead) {
    if (origins.containsKey(mainFrame)) {
      withTools = Deadline.after(lead.plus(WAIT_WITH_TOOLS));
      withoutTools = Deadline.after(lead.plus(WAIT_WITHOUT_TOOLS));
    }
  }

  private void reported(JsonNode report) {
    String text = Texts.clean(report.path(1).asText());
    switch (report.path(0).asText()) {
      case "supported" -> isSupported = true;
      case "used" -> usedApi = true;
      case "old-spelling" -> triedOldSpelling = true;
      case "empty" -> emptyHandlers.add(emptyHandlers.size() < KEPT ? text : "");
      case "rejected" -> fail("registerTool was rejected: " + text);
      default -> {}
    }
  }

  private void audited(JsonNode details) {
    JsonNode policy = details.path("contentSecurityPolicyIssueDetails");
    if (policy.path("violatedDirective").asText().startsWith("script-src")
        && !policy.path("isReportOnly").asBoolean()) {
      keep(
          blocked,
          policy.path("contentSecurityPolicyViolationType").asText().equals("kInlineViolation")
              ? "inline"
              : policy.path("blockedURL").asText());
    }
    String form = details.at("/genericIssueDetails/errorType").asText();
    if (form.startsWith("FormModelContextMissingTool")) {
      fail("A form was rejected: " + form);
    }
  }

  /** Requests inside a tunnel are hidden from the proxy, so they are counted here. */
  private void requested(JsonNode params) {
    String frame = params.path("frameId").asText();
    if (params.path("type").asText().equals("Document") ? !frame.equals(mainFrame) : isOwn(frame)) {
      parts.requested(params);
    }
    if (requests < Limits.BROWSER_REQUESTS) {
      underWay.add(params.path("requestId").asText());
    }
    if (++requests == Limits.BROWSER_REQUESTS) {
      devTools.send(
          session, "Network.setBlockedURLs", Json.object().set("urls", Json.array().add("*")));
    }
  }

  private void answered(JsonNode params) {
    int status = params.at("/response/status").asInt();
    String type = params.path("type").asText();
    parts.answered(params.path("requestId").asText(), status);
    if (status >= 400
        && type.equals("Document")
        && params.path("frameId").asText().equals(mainFrame)) {
      hasFailed = true;
    }
  }

  private void fail(String what) {
    keep(failures, Texts.clean(what));
  }

  private static <T> void keep(List<T> list, T value) {
    if (list.size() < KEPT) {
      list.add(value);
    }
  }

  /** What the browser says of one call of a tool, once that has ended. */
  synchronized JsonNode awaitResponse(String invocation, Deadline deadline)
      throws InterruptedException, TimeoutException {
    while (!responses.containsKey(invocation)) {
      if (deadline.hasPassed()) {
        throw new TimeoutException();
      }
      wait(POLL_MILLIS);
    }
    return requireNonNull(responses.get(invocation));
  }

  synchronized List<JsonNode> thrown() {
    return List.copyOf(thrown);
  }

  /** The ids of the page's scripts, once the debugger is on. */
  synchronized List<String> scripts() {
    return List.copyOf(scripts);
  }

  synchronized boolean hasAllScripts() {
    return scripts.size() < SCRIPTS;
  }

  /** Whether the tab has crashed, or shows an error page. */
  synchronized boolean hasFailed() {
    return hasFailed;
  }

  boolean isInFrame(JsonNode tool) {
    return !tool.path("frameId").asText().equals(mainFrame);
  }

  synchronized List<String> blocked() {
    return List.copyOf(blocked);
  }

  /**
   * Waits for a moment, and says how the load ended if the page has settled or failed, or the
   * deadline has come.
   */
  synchronized Optional<Visit.Ending> await(Deadline deadline, Duration moment)
      throws InterruptedException {
    Deadline glance = Deadline.after(moment);
    while (!hasFailed && !devTools.isGone()) {
      Deadline settled = tools.isEmpty() ? withoutTools : withTools;
      if (settled != null && (settled.hasPassed() || (deadline.hasPassed() && !tools.isEmpty()))) {
        return Optional.of(isSupported ? Visit.Ending.LOADED : Visit.Ending.UNSUPPORTED);
      }
      if (deadline.hasPassed() || glance.hasPassed()) {
        return Optional.of(Visit.Ending.TIMED_OUT).filter(ending -> deadline.hasPassed());
      }
      wait(POLL_MILLIS);
    }
    return Optional.of(Visit.Ending.FAILED);
  }

  /**
   * Whether the page has loaded, shows no sign of WebMCP, and has had no traffic since the last
   * call.
   */
  synchronized boolean hasStayedQuiet() {
    boolean isQuiet =
        hasLoaded
            && isSupported
            && tools.isEmpty()
            && !usedApi
            && !triedOldSpelling
            && underWay.isEmpty()
            && requests == requestsAtLastGlance;
    requestsAtLastGlance = requests;
    return isQuiet;
  }

  synchronized boolean triedOldSpelling() {
    return triedOldSpelling;
  }

  /** The tools of the page and of its frames of the same origin, as the browser describes them. */
  synchronized List<JsonNode> tools() {
    return tools.values().stream()
        .filter(tool -> isOwn(tool.path("frameId").asText()))
        .limit(Limits.TOOLS)
        .toList();
  }

  synchronized boolean hasEmptyHandler(String tool) {
    return emptyHandlers.contains(tool);
  }

  synchronized List<String> failures() {
    return List.copyOf(failures);
  }

  synchronized List<String> unloaded(Predicate<HttpUrl> failsForAll) {
    return parts.unloaded(failsForAll);
  }

  synchronized boolean usedApi() {
    return usedApi;
  }
}

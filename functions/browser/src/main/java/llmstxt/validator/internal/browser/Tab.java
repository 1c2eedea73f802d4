package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;

/** One load of a page, in a browser context of its own. It looks at tools, and never calls one. */
final class Tab {
  /** Kept back from waiting, for looking at the forms. */
  private static final Duration INSPECTION_TIME = Duration.ofMillis(300);

  /** Runs before the page's own scripts. What the page then does to it can harm only the page. */
  private static final String OBSERVER =
      """
      (() => {
        const binding = globalThis.BINDING;
        delete globalThis.BINDING;
        const report = (...what) => { try { void top.origin.length; binding(JSON.stringify(what)); } catch {} };
        delete Navigator.prototype.modelContext;
        const property = Object.getOwnPropertyDescriptor(Document.prototype, "modelContext");
        if (!property) return;
        report("supported");
        if (OLD_SPELLING) Object.defineProperty(Navigator.prototype, "modelContext", { configurable: true, get: () => property.get.call(document) });
        Object.defineProperty(Document.prototype, "modelContext", { ...property, get() { report("used"); return property.get.call(this); } });
        const api = Object.getPrototypeOf(property.get.call(document) ?? {});
        const register = api.registerTool;
        const isEmpty = (code) => /(\\)|=>)\\s*\\{\\s*(return;?\\s*)?\\}$/.test(code.replace(/\\/\\*[^]*?\\*\\/|\\/\\/.*/g, ""));
        if (register) api.registerTool = function (tool) {
          if (typeof tool?.execute === "function" && isEmpty(String(tool.execute))) report("empty", String(tool.name));
          const result = register.apply(this, arguments);
          result?.catch?.((error) => report("rejected", String(error)));
          return result;
        };
      })()\
      """
          .replace("BINDING", PageWatch.BINDING);

  /** A submit listener may be delegated to any of these. */
  private static final String LISTENER_HOSTS =
      """
      function () {
        const hosts = [];
        for (let node = this; node && hosts.length < 64; node = node.parentNode ?? node.host) hosts.push(node);
        return [...hosts, this.ownerDocument.defaultView];
      }\
      """;

  /** A field named "action" hides the form's property, so attributes are read. */
  private static final String TARGET =
      """
      function () {
        const button = Element.prototype.querySelector.call(this, "button:not([type=button], [type=reset]), input[type=submit]");
        const read = (name) => (button?.getAttribute("form" + name) ?? Element.prototype.getAttribute.call(this, name) ?? "").trim();
        const action = read("action");
        return { action: /^(#.*)?$/.test(action) ? "" : URL.parse(action, this.baseURI)?.href ?? action, method: read("method").toLowerCase() || "get" };
      }\
      """;

  private final DevTools devTools;
  private final Deadline deadline;
  private String session = "";

  Tab(DevTools devTools, Deadline deadline) {
    this.devTools = devTools;
    this.deadline = deadline;
  }

  /** With {@code oldSpelling}, the page also finds the API at {@code navigator.modelContext}. */
  Visit visit(HttpUrl url, GuardedProxy proxy, boolean oldSpelling) throws InterruptedException {
    try {
      return load(url, proxy, oldSpelling);
    } catch (TimeoutException e) {
      return Visit.of(Visit.Ending.TIMED_OUT);
    } catch (IOException e) {
      // The browser had started, so it has crashed.
      return Visit.of(Visit.Ending.FAILED);
    }
  }

  private Visit load(HttpUrl url, GuardedProxy proxy, boolean oldSpelling)
      throws IOException, TimeoutException, InterruptedException {
    String agent =
        call("Browser.getVersion", Json.object()).path("userAgent").asText()
            + " "
            + Fetcher.USER_AGENT;
    String context =
        call(
                "Target.createBrowserContext",
                Json.object()
                    .put("proxyServer", proxy.address())
                    .put("proxyBypassList", "<-loopback>"))
            .path("browserContextId")
            .asText();
    call(
        "Browser.setDownloadBehavior",
        Json.object().put("behavior", "deny").put("browserContextId", context));
    String target =
        call(
                "Target.createTarget",
                Json.object().put("url", "about:blank").put("browserContextId", context))
            .path("targetId")
            .asText();
    session =
        call("Target.attachToTarget", Json.object().put("targetId", target).put("flatten", true))
            .path("sessionId")
            .asText();
    // A target's id is that of its main frame.
    PageWatch watch = new PageWatch(devTools, session, target);
    devTools.listen(watch::on);
    Stream.of("Page", "Runtime", "Audits", "Network", "Inspector")
        .forEach(domain -> devTools.send(session, domain + ".enable", Json.object()));
    devTools.send(session, "Network.setUserAgentOverride", Json.object().put("userAgent", agent));
    devTools.send(session, "Runtime.addBinding", Json.object().put("name", PageWatch.BINDING));
    devTools.send(
        session,
        "Page.addScriptToEvaluateOnNewDocument",
        Json.object()
            .put("source", OBSERVER.replace("OLD_SPELLING", Boolean.toString(oldSpelling))));
    // Enabled after navigating, it would miss the tools of frames.
    if (call("WebMCP.enable", Json.object()).isMissingNode()) {
      return Visit.of(Visit.Ending.UNSUPPORTED);
    }
    if (call("Page.navigate", Json.object().put("url", url.toString())).has("errorText")) {
      return Visit.of(Visit.Ending.FAILED);
    }
    Visit.Ending outcome =
        watch.await(deadline.within(deadline.remaining().minus(INSPECTION_TIME)));
    if (outcome == Visit.Ending.FAILED) {
      return Visit.of(outcome);
    }
    List<String> unloaded = watch.unloaded(proxy::failsForAll);
    // A page that has hung since it loaded could answer no agent.
    call("Runtime.evaluate", Json.object().put("expression", "0"));
    List<Visit.Tool> tools = new ArrayList<>();
    for (JsonNode tool : watch.tools()) {
      tools.add(describe(tool, watch));
    }
    devTools.send(
        "", "Target.disposeBrowserContext", Json.object().put("browserContextId", context));
    return new Visit(outcome, tools, watch.failures(), unloaded, watch.usedApi(), false);
  }

  private Visit.Tool describe(JsonNode tool, PageWatch watch) throws IOException, TimeoutException {
    String name = tool.path("name").asText();
    String description = tool.path("description").asText();
    String schema = tool.has("inputSchema") ? tool.path("inputSchema").toString() : "";
    if (!tool.has("backendNodeId")) {
      return new Visit.Tool(name, description, schema, !watch.hasEmptyHandler(name), null);
    }
    String form =
        call("DOM.resolveNode", Json.object().set("backendNodeId", tool.path("backendNodeId")))
            .at("/object/objectId")
            .asText();
    JsonNode target =
        call(
                "Runtime.callFunctionOn",
                Json.object()
                    .put("objectId", form)
                    .put("functionDeclaration", TARGET)
                    .put("returnByValue", true))
            .at("/result/value");
    return new Visit.Tool(
        name,
        description,
        schema,
        hasSubmitListener(form),
        new Visit.Form(target.path("action").asText(), target.path("method").asText()));
  }

  private boolean hasSubmitListener(String form) throws IOException, TimeoutException {
    String hosts =
        call(
                "Runtime.callFunctionOn",
                Json.object().put("objectId", form).put("functionDeclaration", LISTENER_HOSTS))
            .at("/result/objectId")
            .asText();
    for (JsonNode host :
        call(
                "Runtime.getProperties",
                Json.object().put("objectId", hosts).put("ownProperties", true))
            .path("result")) {
      JsonNode id = host.at("/value/objectId");
      if (id.isTextual()
          && call("DOMDebugger.getEventListeners", Json.object().set("objectId", id))
              .findValuesAsText("type")
              .contains("submit")) {
        return true;
      }
    }
    return false;
  }

  private JsonNode call(String method, ObjectNode params) throws IOException, TimeoutException {
    return devTools.call(session, method, params, deadline);
  }
}

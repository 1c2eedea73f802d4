package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * One load of a page, in a browser context of its own. It calls no tool without the owner's
 * consent.
 */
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
        if (!OLD_SPELLING) {
          const asked = (name) => name === "modelContext" && report("old-spelling");
          Object.setPrototypeOf(Navigator.prototype, new Proxy({}, {
            has: (plain, name) => (asked(name), name in plain),
            get: (plain, name, self) => (asked(name), Reflect.get(plain, name, self)),
          }));
        }
        const due = Symbol.for("BINDING");
        for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"])
          globalThis[name] = new Proxy(globalThis[name], { apply(timer, self, words) {
            const delay = name === "setTimeout" || name === "setInterval" ? Number(words[1]) || 0 : 0;
            try { if (delay < 3000) top[due] = Math.max(top[due] ?? 0, name === "setInterval" ? Infinity : Date.now() + delay + 100); } catch {}
            return Reflect.apply(timer, self, words);
          } });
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

  /**
   * Whether no timer of the page is about to fire. The answer waits for any script that is running.
   */
  private static final String IS_IDLE =
      "!(globalThis[Symbol.for('" + PageWatch.BINDING + "')] > Date.now())";

  /**
   * Failures of our set-up. The fetcher has accepted the page's certificate by now, so an unknown
   * authority is one that the system trusts and the browser's fresh profile does not.
   */
  private static final Set<String> OWN_ERRORS =
      Set.of(
          "net::ERR_CERT_AUTHORITY_INVALID",
          "net::ERR_PROXY_CONNECTION_FAILED",
          "net::ERR_INSUFFICIENT_RESOURCES");

  private static final Duration GLANCE = Duration.ofMillis(50);
  private static final int IDLE_GLANCES = 4;

  private final DevTools devTools;
  private final @Nullable Consent consent;
  private final Deadline deadline;
  private String session = "";
  private boolean hasAskedForPage;
  private boolean triedOldSpelling;

  Tab(DevTools devTools, Deadline deadline, @Nullable Consent consent) {
    this.consent = consent;
    this.devTools = devTools;
    this.deadline = deadline;
  }

  /** With {@code oldSpelling}, the page also finds the API at {@code navigator.modelContext}. */
  Visit visit(HttpUrl url, GuardedProxy proxy, boolean oldSpelling) throws InterruptedException {
    try {
      return load(url, proxy, oldSpelling);
    } catch (TimeoutException e) {
      return Visit.of(hasAskedForPage ? Visit.Ending.TIMED_OUT : Visit.Ending.LATE);
    } catch (IOException e) {
      // The browser has crashed, which a page can cause only once it was asked for.
      return Visit.of(hasAskedForPage ? Visit.Ending.FAILED : Visit.Ending.UNAVAILABLE);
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
    hasAskedForPage = true;
    JsonNode navigation = call("Page.navigate", Json.object().put("url", url.toString()));
    if (navigation.has("errorText")) {
      boolean isOurs =
          OWN_ERRORS.contains(navigation.path("errorText").asText()) || proxy.wasStoppedByUs(url);
      return Visit.of(isOurs ? Visit.Ending.UNAVAILABLE : Visit.Ending.FAILED);
    }
    Visit.Ending outcome = settle(watch);
    triedOldSpelling = watch.triedOldSpelling();
    if (outcome == Visit.Ending.FAILED) {
      return Visit.of(outcome);
    }
    List<String> unloaded = watch.unloaded(proxy::failsForAll);
    // A page that has hung since it loaded could answer no agent.
    call("Runtime.evaluate", Json.object().put("expression", "0"));
    Session tab = new Session(devTools, session, deadline);
    PageScripts scripts = new PageScripts(tab, watch);
    List<Visit.Tool> tools = tools(tab, watch, scripts);
    List<String> failures = new ArrayList<>(watch.failures());
    failures.addAll(tools.isEmpty() ? scripts.errorsOfWebMcpCode() : List.of());
    devTools.send(
        "", "Target.disposeBrowserContext", Json.object().put("browserContextId", context));
    return new Visit(outcome, tools, failures, watch.blocked(), unloaded, watch.usedApi(), false);
  }

  /** Whether the page looked for {@code navigator.modelContext}, which it did not have. */
  boolean triedOldSpelling() {
    return triedOldSpelling;
  }

  /** A page that has shown no sign of WebMCP, and has nothing left to do, is not waited for. */
  private Visit.Ending settle(PageWatch watch)
      throws IOException, TimeoutException, InterruptedException {
    Deadline end =
        deadline.within(deadline.remaining().minus(INSPECTION_TIME)).within(Limits.BROWSER_TIME);
    for (int idle = 0; idle < IDLE_GLANCES; ) {
      Optional<Visit.Ending> ending = watch.await(end, GLANCE);
      if (ending.isPresent()) {
        return ending.get();
      }
      boolean isIdle =
          watch.hasStayedQuiet()
              && call("Runtime.evaluate", Json.object().put("expression", IS_IDLE))
                  .at("/result/value")
                  .asBoolean();
      idle = isIdle ? idle + 1 : 0;
    }
    return Visit.Ending.LOADED;
  }

  private List<Visit.Tool> tools(Session tab, PageWatch watch, PageScripts scripts)
      throws IOException, TimeoutException, InterruptedException {
    List<JsonNode> listed = watch.tools();
    List<Visit.Tool> tools = new ArrayList<>();
    for (JsonNode tool : listed) {
      String name = tool.path("name").asText();
      FormInspector form = tool.has("backendNodeId") ? new FormInspector(tab, tool) : null;
      Visit.Handler execute = watch.hasEmptyHandler(name) ? Visit.Handler.NONE : Visit.Handler.OWN;
      tools.add(
          new Visit.Tool(
              name,
              tool.path("description").asText(),
              tool.has("inputSchema") ? tool.path("inputSchema").toString() : "",
              form == null ? execute : form.handler(scripts),
              form == null ? null : form.target(),
              watch.isInFrame(tool),
              null));
    }
    if (consent != null) {
      ToolRunner runner = new ToolRunner(tab, watch, consent);
      // Forms go last, since one may leave the page.
      for (int i :
          IntStream.range(0, tools.size())
              .boxed()
              .sorted(Comparator.comparing(at -> listed.get(at).has("backendNodeId")))
              .toList()) {
        tools.set(i, tools.get(i).with(runner.run(listed.get(i))));
      }
    }
    return tools;
  }

  private JsonNode call(String method, ObjectNode params) throws IOException, TimeoutException {
    return devTools.call(session, method, params, deadline);
  }
}

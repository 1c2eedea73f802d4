package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.text.Json;

/** Looks at where a form is sent and at what listens to it, without sending it. */
final class FormInspector {
  /** The form, and all that a submit listener may be delegated to. */
  private static final String LISTENER_HOSTS =
      """
      function () {
        const hosts = [];
        for (let node = this; node && hosts.length < 64; node = node.parentNode ?? node.host) hosts.push(node);
        return [...hosts, this.ownerDocument.defaultView];
      }\
      """;

  /**
   * A field named "action" hides the form's property, so attributes are read. React keeps each
   * element's handlers in its props, and listens on its root whether or not there are any.
   */
  private static final String FACTS =
      """
      function () {
        const button = Element.prototype.querySelector.call(this, "button:not([type=button], [type=reset]), input[type=submit]");
        const attribute = (name) => Element.prototype.getAttribute.call(this, name);
        const read = (name) => (button?.getAttribute("form" + name) ?? attribute(name) ?? "").trim();
        const action = read("action");
        const key = (node, start) => Object.keys(node).find((name) => name.startsWith(start));
        const handlers = (node) => ["onSubmit", "onSubmitCapture", "action"].map((name) => node[key(node, "__reactProps$")]?.[name]).filter((value) => typeof value === "function");
        const above = [];
        for (let node = this.parentNode; node && above.length < 63; node = node.parentNode ?? node.host) above.push(node);
        return {
          action: /^(#.*)?$/.test(action) ? "" : URL.parse(action, this.baseURI)?.href ?? action,
          method: read("method").toLowerCase() || "get",
          names: [attribute("toolname"), attribute("id")].filter(Boolean),
          isOnlyTool: this.ownerDocument.querySelectorAll("form[toolname]").length === 1,
          own: handlers(this).map((handler) => String(handler).slice(0, 2000)),
          above: above.flatMap(handlers).map((handler) => String(handler).slice(0, 2000)),
          reactRoots: above.flatMap((node, index) => key(node, "__reactContainer$") ? [index + 1] : []),
        };
      }\
      """;

  /** React listens once for each phase of an event. */
  private static final int LISTENERS_OF_REACT = 2;

  /** A function that is empty, or that only keeps the browser from sending the form. */
  private static final Pattern DOES_NOTHING =
      Pattern.compile(
          "(?:function[\\w$]*+\\([\\w$]*+\\)|\\(?[\\w$]*+\\)?=>)\\{?(?:(?:return)?[\\w$]++\\.preventDefault\\(\\);?|returnfalse;?)?\\}?");

  private final Session session;

  FormInspector(Session session) {
    this.session = session;
  }

  Visit.Tool describe(JsonNode tool, String schema) throws IOException, TimeoutException {
    // Only for an object in a group does the browser show its listeners' code.
    String form =
        session
            .call(
                "DOM.resolveNode",
                Json.object()
                    .put("objectGroup", "forms")
                    .set("backendNodeId", tool.path("backendNodeId")))
            .at("/object/objectId")
            .asText();
    JsonNode facts = session.callOn(form, FACTS, true).path("value");
    return new Visit.Tool(
        tool.path("name").asText(),
        tool.path("description").asText(),
        schema,
        handler(form, facts),
        new Visit.Form(facts.path("action").asText(), facts.path("method").asText()),
        null);
  }

  private Visit.Handler handler(String form, JsonNode facts) throws IOException, TimeoutException {
    List<String> own =
        new ArrayList<>(facts.path("own").valueStream().map(JsonNode::asText).toList());
    List<String> above =
        new ArrayList<>(facts.path("above").valueStream().map(JsonNode::asText).toList());
    String hosts = session.callOn(form, LISTENER_HOSTS, false).path("objectId").asText();
    for (JsonNode host :
        session
            .call(
                "Runtime.getProperties",
                Json.object().put("objectId", hosts).put("ownProperties", true))
            .path("result")) {
      JsonNode id = host.at("/value/objectId");
      String index = host.path("name").asText();
      if (id.isTextual() && index.matches("\\d+")) {
        List<String> listeners =
            session
                .call("DOMDebugger.getEventListeners", Json.object().set("objectId", id))
                .path("listeners")
                .valueStream()
                .filter(listener -> listener.path("type").asText().equals("submit"))
                .map(listener -> listener.at("/handler/description").asText())
                .toList();
        boolean isReact =
            listeners.size() <= LISTENERS_OF_REACT
                && facts
                    .path("reactRoots")
                    .valueStream()
                    .anyMatch(root -> root.asText().equals(index));
        (index.equals("0") ? own : above).addAll(isReact ? List.of() : listeners);
      }
    }
    if (own.stream().anyMatch(code -> !DOES_NOTHING.matcher(code.replaceAll("\\s", "")).matches())
        || above.stream().anyMatch(code -> answers(code, facts))) {
      return Visit.Handler.OWN;
    }
    return above.isEmpty() ? Visit.Handler.NONE : Visit.Handler.SHARED;
  }

  /** Whether a delegated listener answers agents, and can be meant for no other form. */
  private static boolean answers(String code, JsonNode facts) {
    return code.contains("respondWith")
        && (facts.path("isOnlyTool").asBoolean()
            || facts.path("names").valueStream().anyMatch(name -> code.contains(name.asText())));
  }
}

package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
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

  /** A field named "action" hides the form's property, so attributes are read. */
  private static final String FACTS =
      """
      function () {
        const button = Element.prototype.querySelector.call(this, "button:not([type=button], [type=reset]), input[type=submit]");
        const attribute = (name) => Element.prototype.getAttribute.call(this, name);
        const read = (name) => (button?.getAttribute("form" + name) ?? attribute(name) ?? "").trim();
        const action = read("action");
        return {
          action: /^(#.*)?$/.test(action) ? "" : URL.parse(action, this.baseURI)?.href ?? action,
          method: read("method").toLowerCase() || "get",
          names: [attribute("toolname"), attribute("id")].filter(Boolean),
          isOnlyTool: this.ownerDocument.querySelectorAll("form[toolname]").length === 1,
        };
      }\
      """;

  private final Session session;
  private final String form;
  private final JsonNode facts;

  FormInspector(Session session, JsonNode tool) throws IOException, TimeoutException {
    this.session = session;
    form = session.formOf(tool);
    facts = session.callOn(form, FACTS, true).path("value");
  }

  Visit.Form target() {
    return new Visit.Form(facts.path("action").asText(), facts.path("method").asText());
  }

  Visit.Handler handler(PageScripts scripts) throws IOException, TimeoutException {
    List<SubmitListener> all = listeners();
    if (all.stream().anyMatch(listener -> listener.answers() && isMeant(listener))) {
      return all.stream().anyMatch(SubmitListener::preventsDefault)
          ? Visit.Handler.OWN
          : Visit.Handler.SILENT;
    }
    List<SubmitListener> active = all.stream().filter(SubmitListener::mayCancel).toList();
    if (active.isEmpty()) {
      return all.isEmpty() ? Visit.Handler.NONE : Visit.Handler.OBSERVER;
    }
    // Any other listener may let the form go to its action.
    boolean isHandled =
        target().action().isEmpty()
            || active.stream()
                .anyMatch(listener -> listener.isOnForm() && listener.alwaysCancels());
    boolean mayAnswer =
        active.stream().anyMatch(SubmitListener::answers)
            || (active.stream().anyMatch(SubmitListener::passesEventOn)
                && scripts.namesRespondWith());
    return isHandled && !mayAnswer ? Visit.Handler.SILENT : Visit.Handler.UNCLEAR;
  }

  /** Whether it can be meant for no other form. */
  private boolean isMeant(SubmitListener listener) {
    return listener.isOnForm()
        || facts.path("isOnlyTool").asBoolean()
        || facts
            .path("names")
            .valueStream()
            .anyMatch(name -> listener.source().contains(name.asText()));
  }

  private List<SubmitListener> listeners() throws IOException, TimeoutException {
    List<SubmitListener> found = new ArrayList<>();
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
        session
            .call("DOMDebugger.getEventListeners", Json.object().set("objectId", id))
            .path("listeners")
            .valueStream()
            .filter(listener -> listener.path("type").asText().equals("submit"))
            .forEach(
                listener ->
                    found.add(
                        SubmitListener.of(
                            listener.at("/handler/description").asText(), index.equals("0"))));
      }
    }
    return found;
  }
}

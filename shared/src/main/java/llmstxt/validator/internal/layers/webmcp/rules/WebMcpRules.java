package llmstxt.validator.internal.layers.webmcp.rules;

import java.util.List;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. The first error that applies gives a broken layer its reason. */
public final class WebMcpRules {
  public static final String ANSWER_THE_AGENT =
      "Answer in the submit listener, before any await. React has the browser's event as"
          + " event.nativeEvent, and jQuery as event.originalEvent. With your result or its"
          + " promise, add: if (event.agentInvoked) { event.preventDefault();"
          + " event.respondWith(Promise.resolve(result)); }";

  public static final List<Rule<WebMcpPage>> ALL =
      List.of(
          new ToolFailed(),
          new InsecureOrigin(),
          new SwitchedOff(),
          new NavigatorOnly(),
          new DroppedCall(),
          new FormRejected(),
          new NothingBehind(),
          new RegistrationFailed(),
          new FormUnanswered(),
          new AnnouncedOnly(),
          new SchemaInvalid(),
          new ToolUnclear(),
          new ParameterUndescribed(),
          new OriginTrialToken());

  private WebMcpRules() {}
}

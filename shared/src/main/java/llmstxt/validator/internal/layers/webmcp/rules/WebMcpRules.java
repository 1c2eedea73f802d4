package llmstxt.validator.internal.layers.webmcp.rules;

import java.util.List;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. The first error that applies gives a broken layer its reason. */
public final class WebMcpRules {
  public static final String ANSWER_THE_AGENT =
      "In the submit listener, after preventDefault() and before any await, add: if"
          + " (event.agentInvoked) event.respondWith(Promise.resolve(\"The result, in words\"));"
          + " The promise may be that of your request. In React, use event.nativeEvent.";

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

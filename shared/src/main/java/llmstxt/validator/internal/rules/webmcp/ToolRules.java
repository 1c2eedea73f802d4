package llmstxt.validator.internal.rules.webmcp;

import java.util.List;
import llmstxt.validator.internal.evidence.ToolEvidence;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. The first error that applies gives a broken layer its reason. */
public final class ToolRules {
  public static final List<Rule<ToolEvidence>> ALL =
      List.of(
          new InsecureOrigin(),
          new SwitchedOff(),
          new NavigatorOnly(),
          new DroppedCall(),
          new FormRejected(),
          new NothingBehind(),
          new RegistrationFailed(),
          new AnnouncedOnly(),
          new SchemaInvalid(),
          new ToolUnclear(),
          new ParameterUndescribed(),
          new OriginTrialToken());

  private ToolRules() {}
}

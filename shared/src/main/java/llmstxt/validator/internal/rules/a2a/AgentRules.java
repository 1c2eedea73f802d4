package llmstxt.validator.internal.rules.a2a;

import java.util.List;
import llmstxt.validator.internal.evidence.AgentEvidence;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class AgentRules {
  public static final List<Rule<AgentEvidence>> ALL =
      List.of(
          new CardInvalid(),
          new CardNoEndpoint(),
          new EndpointDead(),
          new EndpointUnverified(),
          new CardFieldMissing(),
          new CardOldPath(),
          new CardContentType(),
          new EndpointInsecure());

  private AgentRules() {}
}

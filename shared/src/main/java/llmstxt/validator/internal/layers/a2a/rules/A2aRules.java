package llmstxt.validator.internal.layers.a2a.rules;

import java.util.List;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class A2aRules {
  public static final String PROVE_IT =
      "Send the agent a message yourself, with \"check --try\" on the command line. Or answer a"
          + " request for an unknown task with A2A's \"task not found\" error, as the official SDKs"
          + " do.";

  public static final List<Rule<PublishedCard>> ALL =
      List.of(
          new CardInvalid(),
          new CardNoEndpoint(),
          new MessageFailed(),
          new EndpointDead(),
          new EndpointUnverified(),
          new EndpointUnproven(),
          new CardFieldMissing(),
          new CardOldPath(),
          new CardContentType(),
          new EndpointInsecure());

  private A2aRules() {}
}

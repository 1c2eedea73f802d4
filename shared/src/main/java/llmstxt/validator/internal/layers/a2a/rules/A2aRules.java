package llmstxt.validator.internal.layers.a2a.rules;

import java.util.List;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.Rule;

/** The rules of this package. */
public final class A2aRules {
  public static final List<Rule<PublishedCard>> ALL =
      List.of(
          new CardInvalid(),
          new CardNoEndpoint(),
          new EndpointDead(),
          new EndpointUnverified(),
          new CardFieldMissing(),
          new CardOldPath(),
          new CardContentType(),
          new EndpointInsecure());

  private A2aRules() {}
}

package llmstxt.validator.internal.judge;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.rules.Rule;

/** Every rule of every layer. */
public final class Catalog {
  /**
   * Raise it when a layer's evidence changes its shape or its meaning, so that cached checks are
   * ignored, and when the same site could get another report.
   */
  public static final int VERSION = 9;

  public static final List<Rule<?>> RULES =
      Layers.ALL.stream().<Rule<?>>flatMap(layer -> layer.rules().stream()).toList();

  public static final Set<String> IDS =
      RULES.stream().map(rule -> rule.about().id()).collect(toSet());

  private Catalog() {}
}

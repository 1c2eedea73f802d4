package llmstxt.validator.internal.layers.webmcp.gather;

import static org.assertj.core.api.Assertions.assertThat;

import llmstxt.validator.internal.limits.Limits;

/** Lets the fuzz target reach this package's reader of JavaScript. */
public final class Scripts {
  private Scripts() {}

  public static void read(String source) {
    assertThat(Script.read(source).names()).hasSizeLessThanOrEqualTo(Limits.TOOLS);
  }
}

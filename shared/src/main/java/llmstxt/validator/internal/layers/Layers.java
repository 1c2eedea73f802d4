package llmstxt.validator.internal.layers;

import java.util.List;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.layers.a2a.A2aLayer;
import llmstxt.validator.internal.layers.apicatalog.ApiCatalogLayer;
import llmstxt.validator.internal.layers.llmstxt.LlmsTxtLayer;
import llmstxt.validator.internal.layers.mcp.McpLayer;
import llmstxt.validator.internal.layers.skills.SkillsLayer;
import llmstxt.validator.internal.layers.webmcp.WebMcpLayer;
import llmstxt.validator.report.Layer;

/** The one list of layers. Gathering, judging, the cache, every output and the page follow it. */
public final class Layers {
  public static final List<LayerCheck<?>> ALL =
      List.of(
          new LlmsTxtLayer(),
          new WebMcpLayer(),
          new A2aLayer(),
          new McpLayer(),
          new SkillsLayer(),
          new ApiCatalogLayer());

  private Layers() {}

  public static LayerCheck<?> of(Layer layer) {
    return ALL.stream().filter(check -> check.profile().layer() == layer).findFirst().orElseThrow();
  }
}

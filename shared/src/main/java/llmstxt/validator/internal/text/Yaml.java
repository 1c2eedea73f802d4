package llmstxt.validator.internal.text;

import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** YAML, as front matter and descriptions of APIs have it. */
public final class Yaml {
  private static final int ALIASES = 4;
  private static final int NESTING = 50;

  private Yaml() {}

  /** The fields of a text's front matter; none if it has none, or they do not parse. */
  public static Map<?, ?> frontMatter(String text) {
    String block = Markdown.frontMatter(text).strip();
    if (!block.startsWith("---")
        || block.chars().filter(c -> c == '[' || c == '{').count() > NESTING
        || block.contains("- - - ")) {
      return Map.of();
    }
    try {
      return new Load(LoadSettings.builder().setMaxAliasesForCollections(ALIASES).build())
                  .loadFromString(block.substring(0, block.length() - "---".length()))
              instanceof Map<?, ?> fields
          ? fields
          : Map.of();
    } catch (YamlEngineException e) {
      return Map.of();
    }
  }

  /** Whether the text is well formed. It builds nothing, so aliases and nesting cost nothing. */
  public static boolean parses(String text) {
    try {
      new org.snakeyaml.engine.v2.api.lowlevel.Parse(LoadSettings.builder().build())
          .parseString(text)
          .forEach(event -> {});
      return true;
    } catch (YamlEngineException e) {
      return false;
    }
  }

  /** The field's text, or "". */
  public static String string(Map<?, ?> fields, String name) {
    return fields.get(name) instanceof String text ? text : "";
  }
}

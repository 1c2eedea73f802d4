package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Reads the settings file, whose keys are the names of the long flags. */
final class Settings {
  private static final String USUAL = "llms-txt-validator.toml";

  /**
   * A pull request can change the file, so it may neither run a site's code, nor name a program,
   * nor write.
   */
  private static final Set<String> ALLOWED =
      Set.of(
          "url",
          "links",
          "format",
          "min-score",
          "fail-on",
          "layers",
          "ignore",
          "header",
          "browser",
          "detail",
          "timeout",
          "allow-address",
          "offline",
          "map",
          "baseline",
          "sites");

  /** These name files, and are taken from the settings file's own folder. */
  private static final Set<String> PATHS = Set.of("baseline", "sites");

  /** These decide where a header is sent. */
  private static final Set<String> DESTINATIONS = Set.of("url", "map", "sites");

  private Settings() {}

  /** The file's settings as flags, without those that the call gives itself. */
  static List<String> flags(@Nullable String named, CommandLine.ParseResult call) {
    String file = requireNonNullElse(named, USUAL);
    if (named == null && !new File(USUAL).exists()) {
      return List.of();
    }
    List<String> flags = new ArrayList<>();
    for (Map.Entry<String, JsonNode> setting : read(file).properties()) {
      String key = setting.getKey();
      String flag = "--" + key;
      if (!ALLOWED.contains(key)) {
        throw LocalFile.unusable(
            file,
            call.commandSpec().findOption(flag) == null
                ? "has the unknown key " + Texts.quote(key)
                : "may not set " + Texts.quote(key) + ". Give " + flag + " on the command line");
      }
      if (call.hasMatchedOption(flag) || (key.equals("sites") && call.hasMatchedPositional(0))) {
        continue;
      }
      if (DESTINATIONS.contains(key) && call.hasMatchedOption("--header")) {
        throw LocalFile.unusable(
            file, "would decide where --header is sent. Give " + flag + " on the command line too");
      }
      for (JsonNode value :
          setting.getValue().isArray() ? setting.getValue() : List.of(setting.getValue())) {
        if (!value.isValueNode()) {
          throw LocalFile.unusable(
              file,
              "must give "
                  + Texts.quote(key)
                  + " as a text, a number, true, false, or a list of those");
        }
        boolean isBeside = PATHS.contains(key) && !new File(value.asText()).isAbsolute();
        flags.add(
            flag
                + "="
                + (isBeside
                    ? new File(new File(file).getParent(), value.asText())
                    : value.asText()));
      }
    }
    return flags;
  }

  private static JsonNode read(String file) {
    try {
      return new TomlMapper().readTree(LocalFile.text(file));
    } catch (JsonProcessingException e) {
      throw LocalFile.unusable(
          file,
          "is not TOML"
              + (e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr())
              + ": "
              + e.getOriginalMessage());
    }
  }
}

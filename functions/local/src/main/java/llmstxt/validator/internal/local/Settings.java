package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.regex.Pattern.CASE_INSENSITIVE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * The settings file, whose keys are the names of the long flags.
 *
 * @param file null if there is none
 * @param flags its settings, without those that the call gives itself
 */
record Settings(@Nullable String file, List<String> flags) {
  private static final int MEGABYTES = 1;
  private static final String USUAL = "llms-txt-validator.toml";

  /**
   * A pull request can change the file, so it may not run a site's code, name a program, write, or
   * open a private address.
   */
  private static final Set<String> ALLOWED =
      Set.of(
          "url",
          "links",
          "format",
          "min-score",
          "min-coverage",
          "exclude",
          "fail-on",
          "layers",
          "ignore",
          "header",
          "browser",
          "detail",
          "encoding",
          "timeout",
          "offline",
          "host",
          "map",
          "baseline",
          "sites",
          "sites-column");

  /** These name files, and are taken from the settings file's own folder. */
  private static final Set<String> PATHS = Set.of("baseline", "sites");

  /** A list's lines are printed, and these hold secrets: .env, .npmrc, .git/config. */
  private static final Pattern HIDDEN =
      Pattern.compile("(?:.*/)?(?:\\.git/.*|\\.env[^/]*|\\.[^/.]*)", CASE_INSENSITIVE);

  /** These decide where a header is sent. */
  private static final Set<String> DESTINATIONS = Set.of("url", "map", "sites");

  /** Whether this flag's value comes from the file, and so is not the caller's own word. */
  boolean gives(String flag) {
    return flags.stream().anyMatch(setting -> setting.startsWith(flag + "="));
  }

  static Settings of(@Nullable String named, CommandLine.ParseResult call) {
    String file = requireNonNullElse(named, USUAL);
    if (named == null && !new File(USUAL).exists()) {
      return new Settings(null, List.of());
    }
    if (named == null && !isBelow(USUAL, ".")) {
      throw LocalFile.unusable(USUAL, "is a link to a file outside the working folder");
    }
    List<String> flags = new ArrayList<>();
    for (Map.Entry<String, JsonNode> setting : LocalFile.toml(file, MEGABYTES).properties()) {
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
        flags.add(
            flag + "=" + (PATHS.contains(key) ? path(file, key, value.asText()) : value.asText()));
      }
    }
    return new Settings(file, List.copyOf(flags));
  }

  private static String path(String file, String key, String value) {
    String folder = new File(file).getParent();
    String path = new File(value).isAbsolute() ? value : new File(folder, value).getPath();
    if (!isBelow(path, requireNonNullElse(folder, "."))) {
      throw LocalFile.unusable(
          file,
          "may name only files below its own folder, and no hidden one. Give --"
              + key
              + " on the command line");
    }
    return path;
  }

  private static boolean isBelow(String path, String folder) {
    try {
      Path real = Destination.real(path);
      Path root = Destination.real(folder);
      return real.startsWith(root)
          && !HIDDEN
              .matcher(root.relativize(real).toString().replace(File.separatorChar, '/'))
              .matches();
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }
}

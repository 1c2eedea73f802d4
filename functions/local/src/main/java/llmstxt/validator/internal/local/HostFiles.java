package llmstxt.validator.internal.local;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.fetch.Hosting;
import llmstxt.validator.internal.text.Json;
import org.jspecify.annotations.Nullable;

/**
 * Finds and reads the files that tell a host how to serve a built folder.
 *
 * @param folder its real path
 * @param isHostNamed whether the owner named the host, and so vouches for that host's file
 * @param isConfined whether nothing outside the working folder may be read
 */
record HostFiles(Path folder, boolean isHostNamed, boolean isConfined, Console console)
    implements Hosting.Files {
  private static final int MEGABYTES = 5;
  private static final Path WORKING = Path.of("").toAbsolutePath();

  @Override
  public String redirects() {
    Path file = folder.resolve("_redirects");
    return isFile(file) ? LocalFile.text(name(file), MEGABYTES) : "";
  }

  @Override
  public JsonNode netlify() {
    for (Path file : find("netlify.toml")) {
      JsonNode config = read(file, LocalFile::toml);
      if (isForFolder(file, "netlify", setting(config, "base"), setting(config, "publish"))) {
        JsonNode rules = config.path("redirects");
        if (rules.valueStream().anyMatch(rule -> !rule.has("from") || !rule.has("to"))) {
          console.say(
              name(file)
                  + " has a rule that is skipped. Each needs [[redirects]], \"from\" and \"to\".");
        }
        return config;
      }
    }
    return MissingNode.getInstance();
  }

  private static String setting(JsonNode netlify, String key) {
    return netlify.at("/context/production/" + key).asText(netlify.at("/build/" + key).asText());
  }

  @Override
  public JsonNode vercel() {
    for (Path file : find("vercel.json")) {
      JsonNode config = read(file, LocalFile::json);
      if (!config.isObject() && !config.isMissingNode()) {
        throw LocalFile.unusable(name(file), "is not a JSON object");
      }
      if (isForFolder(file, "vercel", "", Json.string(config.path("outputDirectory")))) {
        return config;
      }
    }
    return MissingNode.getInstance();
  }

  private static JsonNode read(Path file, BiFunction<String, Integer, JsonNode> parser) {
    try {
      return parser.apply(name(file), MEGABYTES);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(
          e.code(),
          e.getMessage() + " If the site is not on that host, name its host with --host.");
    }
  }

  /** Such a file usually stands in the project, above its build. The nearest comes first. */
  private List<Path> find(String name) {
    List<Path> above = new ArrayList<>();
    List<Path> places = new ArrayList<>(List.of(folder));
    for (Path place = folder; place != null; place = place.getParent()) {
      above.add(place);
      boolean isRepository = Files.exists(place.resolve(".git"));
      if (isRepository || place.equals(WORKING)) {
        places.addAll(above);
      }
      if (isRepository) {
        break;
      }
    }
    if (isHostNamed) {
      places.add(WORKING);
    }
    return places.stream()
        .distinct()
        .filter(place -> !isConfined || place.equals(folder) || place.startsWith(WORKING))
        .map(in -> in.resolve(name))
        .filter(HostFiles::isFile)
        .toList();
  }

  private static String name(Path file) {
    return (file.startsWith(WORKING) ? WORKING.relativize(file) : file).toString();
  }

  /** A symbolic link may lead outside the project. */
  private static boolean isFile(Path file) {
    return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * A repository may hold several sites, so a file that publishes another folder does not count.
   */
  private boolean isForFolder(Path file, String host, String base, String published) {
    // It starts from the base or from the file's folder, and in a monorepo from the top.
    boolean counts =
        isHostNamed
            || published.isEmpty()
            || folder.equals(file.getParent())
            || upFrom(file.getParent())
                .flatMap(start -> Stream.of(start.toFile(), new File(start.toFile(), base)))
                .anyMatch(start -> holdsFolder(new File(start, published)));
    console.say(
        counts
            ? "Following the rules in " + name(file) + "."
            : name(file)
                + " publishes another folder. To follow its rules here, add --host "
                + host
                + ".");
    return counts;
  }

  /** A site under a base path is often built into a folder below the published one. */
  private boolean holdsFolder(File published) {
    return upFrom(folder)
        .anyMatch(place -> Destination.isSame(place.toString(), published.getPath()));
  }

  private static Stream<Path> upFrom(@Nullable Path start) {
    return Stream.iterate(start, Objects::nonNull, Path::getParent);
  }
}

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
import java.util.stream.Stream;
import llmstxt.validator.internal.fetch.Hosting;
import llmstxt.validator.internal.text.Json;

/**
 * Finds and reads the files that tell a host how to serve a built folder.
 *
 * @param folder its real path
 * @param isHostNamed whether the owner named the host, and so vouches for that host's file
 */
record HostFiles(Path folder, boolean isHostNamed) implements Hosting.Files {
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
      JsonNode config = LocalFile.toml(name(file), MEGABYTES);
      if (isForFolder(file, config.at("/build/base"), config.at("/build/publish"))) {
        return config;
      }
    }
    return MissingNode.getInstance();
  }

  @Override
  public JsonNode vercel() {
    for (Path file : find("vercel.json")) {
      String text = LocalFile.text(name(file), MEGABYTES);
      JsonNode config = Json.parse(text);
      if (!text.isBlank() && !config.isObject()) {
        throw LocalFile.unusable(name(file), "is not valid JSON");
      }
      if (isForFolder(file, MissingNode.getInstance(), config.path("outputDirectory"))) {
        return config;
      }
    }
    return MissingNode.getInstance();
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
   * Netlify's published folder starts from the base, and in older files from the file itself.
   */
  private boolean isForFolder(Path file, JsonNode base, JsonNode published) {
    File project = file.toFile().getParentFile();
    return isHostNamed
        || !published.isTextual()
        || folder.equals(file.getParent())
        || holdsFolder(new File(project, published.asText()))
        || holdsFolder(new File(new File(project, base.asText()), published.asText()));
  }

  /** A site under a base path is often built into a folder below the published one. */
  private boolean holdsFolder(File published) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .anyMatch(place -> Destination.isSame(place.toString(), published.getPath()));
  }
}

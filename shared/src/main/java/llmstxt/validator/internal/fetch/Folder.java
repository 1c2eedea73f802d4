package llmstxt.validator.internal.fetch;

import static java.util.stream.Collectors.toMap;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import okhttp3.HttpUrl;

/** A built site on disk, whose files are found as a static host would find them. */
public final class Folder {
  /** Hosts read these, and do not serve them. */
  private static final Set<String> SETTINGS = Set.of("_redirects", "_headers", "vercel.json");

  private final Path named;
  private final Path root;
  private final HttpUrl base;
  private final Hosting hosting;
  private final Map<Path, Map<String, Path>> listings = new ConcurrentHashMap<>();

  /** {@code base} is the folder's address, and ends in a slash. */
  public Folder(Path folder, HttpUrl base, Hosting hosting) throws IOException {
    this.hosting = hosting;
    named = folder;
    root = folder.toRealPath();
    this.base = base;
  }

  public HttpUrl base() {
    return base;
  }

  boolean covers(HttpUrl url) {
    return Urls.sameOrigin(url, base) && Urls.isAtOrBelow(url, base);
  }

  private List<String> pathOf(HttpUrl url) {
    List<String> segments = Urls.segments(url);
    return segments.subList(Urls.segments(base).size(), segments.size());
  }

  /**
   * What to call the file at this address: its path as the user would type it, if it is in here.
   */
  public String nameOf(String address) {
    HttpUrl url = Urls.resolve(null, address);
    return url == null || !covers(url) ? address : name(namesOf(url));
  }

  private String name(List<String> path) {
    return (named + "/" + String.join("/", path))
        .replace(File.separatorChar, '/')
        .replaceFirst("^(\\./+)+", "");
  }

  /** The file that would best answer for this address. */
  String missingFile(HttpUrl url) {
    List<String> path =
        url.pathSegments().subList(Math.min(url.pathSize(), base.pathSize() - 1), url.pathSize());
    String name = Urls.fileName(url);
    return name(path)
        + (path.isEmpty() || name.isEmpty()
            ? "index.html"
            : name.contains(".") ? "" : hosting.addsEnding() ? ".html" : "/index.html");
  }

  Optional<Hosting.Route> route(HttpUrl url, boolean hasFile) {
    return hasEmptySegment(url) ? Optional.empty() : hosting.route(url, base, hasFile);
  }

  private static boolean hasEmptySegment(HttpUrl url) {
    return url.encodedPath().contains("//");
  }

  /** The address of each file that is not hidden. A link to a directory is not followed. */
  List<HttpUrl> files() {
    List<HttpUrl> files = new ArrayList<>();
    addFiles(root, base, files);
    return files;
  }

  private void addFiles(Path directory, HttpUrl url, List<HttpUrl> files) {
    // What cannot be read here, a host would not serve either.
    Map<String, Path> entries =
        Files.isReadable(directory) ? listings.computeIfAbsent(directory, Folder::list) : Map.of();
    new TreeMap<>(entries)
        .forEach(
            (name, entry) -> {
              if (!name.startsWith(".")) {
                HttpUrl below = url.newBuilder().addPathSegment(name).build();
                if (Files.isDirectory(entry, java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
                  addFiles(entry, below, files);
                } else {
                  files.add(below);
                }
              }
            });
  }

  /** The path of the file that answers, or else of the address itself. */
  private List<String> namesOf(HttpUrl url) {
    try {
      for (List<String> candidate : candidates(url)) {
        if (walk(candidate).filter(Files::isRegularFile).isPresent()) {
          return candidate;
        }
      }
    } catch (IOException | UncheckedIOException e) {
      // The address still names the place.
    }
    return pathOf(url);
  }

  /** For "x": x, x.html and x/index.html, as far as the host tries them. */
  private List<List<String>> candidates(HttpUrl url) {
    List<String> path = pathOf(url);
    if (hasEmptySegment(url) || (path.size() == 1 && SETTINGS.contains(path.get(0)))) {
      return List.of();
    }
    List<String> index = with(path, "index.html");
    if (path.isEmpty()) {
      return List.of(index);
    }
    List<String> html = with(path.subList(0, path.size() - 1), path.get(path.size() - 1) + ".html");
    if (Urls.fileName(url).isEmpty()) {
      return hosting.dropsSlash() ? List.of(index, html) : List.of(index);
    }
    return hosting.addsEnding() ? List.of(path, html, index) : List.of(path, index);
  }

  Optional<Path> find(HttpUrl url) throws IOException {
    try {
      for (List<String> candidate : candidates(url)) {
        Optional<Path> file = walk(candidate).filter(Files::isRegularFile);
        if (file.isPresent()) {
          return file;
        }
      }
      return Optional.empty();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private static List<String> with(List<String> path, String name) {
    return Stream.concat(path.stream(), Stream.of(name)).toList();
  }

  /**
   * Each name is looked up in its directory's listing, and never handed to the file system. So
   * letter case counts on every system, and no name leads outside.
   */
  private Optional<Path> walk(List<String> names) throws IOException {
    Path place = root;
    for (String name : names) {
      place = listings.computeIfAbsent(place, Folder::list).get(name);
      if (place == null || !Files.exists(place) || !place.toRealPath().startsWith(root)) {
        return Optional.empty();
      }
    }
    return Optional.of(place);
  }

  private static Map<String, Path> list(Path directory) {
    if (!Files.isDirectory(directory)) {
      return Map.of();
    }
    try (Stream<Path> entries = Files.list(directory)) {
      // A URI has the name's own bytes, where its text would depend on the locale.
      return entries.collect(
          toMap(
              entry -> new File(entry.toUri().getPath()).getName(),
              entry -> entry,
              (first, second) -> first));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package llmstxt.validator.internal.browser;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Chromium on this machine.
 *
 * @param environment all that the browser gets of one, besides its own directories
 * @param hasSandbox false as root and on Lambda, where Chromium's sandbox cannot start
 */
public record Installation(Path executable, Map<String, String> environment, boolean hasSandbox) {
  private static final List<String> NAMES =
      List.of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
  private static final List<String> APPLICATIONS = List.of("Google Chrome", "Chromium");

  public static Installation at(Path executable) {
    return new Installation(executable, Map.of(), !"root".equals(System.getProperty("user.name")));
  }

  /**
   * The one that the variable {@code CHROMIUM} names, or else all on the PATH and among macOS's
   * applications.
   */
  public static List<Installation> find(Map<String, String> environment) {
    String named = environment.getOrDefault("CHROMIUM", "");
    Stream<Path> onPath =
        NAMES.stream()
            .flatMap(
                name ->
                    Stream.of(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                        .filter(folder -> !folder.isEmpty())
                        .map(folder -> Path.of(folder, name)));
    Stream<Path> applications =
        Stream.of("", environment.getOrDefault("HOME", ""))
            .flatMap(
                home ->
                    APPLICATIONS.stream()
                        .map(
                            name ->
                                Path.of(
                                    home + "/Applications",
                                    name + ".app",
                                    "Contents",
                                    "MacOS",
                                    name)));
    return (named.isEmpty() ? Stream.concat(onPath, applications) : Stream.of(Path.of(named)))
        .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
        .distinct()
        .map(Installation::at)
        .toList();
  }
}

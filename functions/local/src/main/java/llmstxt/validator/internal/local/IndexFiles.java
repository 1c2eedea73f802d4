package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.report.Starter;
import picocli.CommandLine.Option;

/** Writes a main file and the indexes of its parts. */
final class IndexFiles {
  @Option(
      names = "--replace-parts",
      description = "Where the file is split, replace a PART/llms.txt that is already there.")
  private boolean replaces;

  /**
   * Nothing is written unless all may be. The main file goes last, so that it never links to what
   * is not there.
   */
  void write(Destination main, List<Starter.File> files, Console console) {
    Map<Path, String> parts = new LinkedHashMap<>();
    files.stream()
        .skip(1)
        .forEach(file -> parts.put(Path.of(main.name()).resolveSibling(file.path()), file.text()));
    parts.forEach(
        (path, text) -> {
          Path folder = requireNonNull(path.getParent());
          if (Files.isSymbolicLink(path)
              || Files.isSymbolicLink(folder)
              || Files.isRegularFile(folder)) {
            throw LocalFile.unusable(
                path.toString(), "would be written through a link, or in place of a file");
          } else if (Files.exists(path)
              && !replaces
              && !new Destination(path.toString()).oldText().equals(text)) {
            throw LocalFile.unusable(
                path.toString(),
                "is already there, so nothing was written. To replace it, add --replace-parts");
          }
        });
    parts.forEach(
        (path, text) -> {
          path.toFile().getParentFile().mkdirs();
          new Destination(path.toString()).write(text);
        });
    main.write(files.get(0).text());
    console.say(
        "One file would be cut in an agent's first read, so "
            + main.name()
            + " links to: "
            + parts.keySet().stream().map(Path::toString).collect(joining(", ")));
  }
}

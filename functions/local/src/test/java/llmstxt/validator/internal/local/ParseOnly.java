package llmstxt.validator.internal.local;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Parses every HTML and Markdown file of a folder on all cores, and does nothing else. */
public final class ParseOnly {
  private ParseOnly() {}

  public static void main(String[] arguments) throws IOException {
    org.commonmark.parser.Parser markdown = org.commonmark.parser.Parser.builder().build();
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
      long parsed =
          files.filter(file -> file.toString().matches(".*\\.(html|md)")).toList().parallelStream()
              .map(
                  file ->
                      file.toString().endsWith(".md")
                          ? markdown.parse(read(file))
                          : org.jsoup.Jsoup.parse(read(file)))
              .filter(Objects::nonNull)
              .count();
      System.out.println(parsed + " parsed");
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

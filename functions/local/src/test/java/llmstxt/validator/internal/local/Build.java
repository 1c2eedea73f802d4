package llmstxt.validator.internal.local;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;

/** A built manual on disk, served under a base path. Each page is there as HTML and as Markdown. */
record Build(Path folder) {
  static final String URL = "https://tide.invalid/manual/";

  static List<String> names(String part, int count) {
    return IntStream.range(0, count).mapToObj(i -> part + "/p" + i).toList();
  }

  Build pages(List<String> names) throws IOException {
    for (String name : names) {
      page(name, 8);
    }
    return this;
  }

  Build page(String name, int paragraphs, String... links) throws IOException {
    List<String> text =
        IntStream.range(0, paragraphs)
            .mapToObj(
                i ->
                    "Step "
                        + i
                        + " of "
                        + name
                        + " tells the keeper how "
                        + name
                        + " is read at spring tide.")
            .toList();
    write(
        name + ".html",
        "<!doctype html><title>"
            + name
            + "</title><main><h1>"
            + name
            + "</h1><p>"
            + String.join("<p>", text)
            + Stream.of(links)
                .map(link -> "<p><a href='" + URL + link + "'>More</a>")
                .collect(joining())
            + "</main>");
    return write(
        name + ".md",
        "# "
            + name
            + "\n\n"
            + String.join("\n\n", text)
            + Stream.of(links).map(link -> "\n\n[More](" + URL + link + ")").collect(joining()));
  }

  Build write(String path, String text) throws IOException {
    Cli.write(folder.resolve(path), text);
    return this;
  }

  Build list(List<String> names) throws IOException {
    return write("llms.txt", Site.fileOf(names.stream().map(name -> name + ".md")));
  }

  Cli check(Object... flags) {
    return Cli.check(
        Stream.concat(Stream.of(folder, "--url", URL, "--offline"), Stream.of(flags)).toArray());
  }
}

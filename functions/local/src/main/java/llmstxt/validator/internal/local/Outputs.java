package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say in which formats the reports go where. */
final class Outputs {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "text (default), json, markdown, sarif, html, csv or github. With --sites, table"
              + " (default) or csv gives a row for each site.")
  private Output.Format format = Output.Format.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FORMAT=FILE",
      description = "Also write the report to this file, in this format. Repeatable.")
  private Map<Output.Format, String> files = new LinkedHashMap<>();

  private final List<Output> open = new ArrayList<>();
  private final Map<String, StringBuilder> texts = new LinkedHashMap<>();

  Output.Format format() {
    return format;
  }

  boolean has(Output.Format... formats) {
    return Stream.of(formats).anyMatch(wanted -> format == wanted || files.containsKey(wanted));
  }

  /** With a null stream, only the files are written. */
  void open(@Nullable PrintStream out, boolean colour) {
    if (out != null) {
      open.add(new Output(format, out::print, colour));
    }
    files.forEach(
        (kind, file) ->
            open.add(
                new Output(
                    kind,
                    texts.computeIfAbsent(file, name -> new StringBuilder())::append,
                    false)));
  }

  synchronized void add(Checked checked, @Nullable Predicate<String> isKnown) {
    open.forEach(output -> output.add(checked, isKnown));
  }

  void finish() throws IOException {
    for (Output output : open) {
      output.finish();
    }
    texts.forEach((file, text) -> LocalFile.write(file, text.toString().getBytes(UTF_8)));
  }
}

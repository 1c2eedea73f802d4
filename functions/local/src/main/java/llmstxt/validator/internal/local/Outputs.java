package llmstxt.validator.internal.local;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.text.CiLog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say in which formats the reports go where. */
final class Outputs {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "text (default), json, markdown, brief, sarif, html, csv or github. With --sites, table"
              + " (default) or csv gives a row for each site.")
  private Output.Format format = Output.Format.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FORMAT=FILE",
      description = "Also write the report to this file, in this format. Repeatable.")
  private Map<Output.Format, String> files = new LinkedHashMap<>();

  private final List<Output> open = new ArrayList<>();
  private final Map<Destination, StringBuilder> texts = new LinkedHashMap<>();
  private final Map<Output.Format, StringBuilder> tables = new LinkedHashMap<>();
  private List<String> call = List.of();
  private boolean hasReport;

  /** Notes the call for a brief, without the flags that write, print or hold a secret. */
  void noteCall(List<String> arguments) {
    call = new ArrayList<>();
    for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.matches("--(?:format|output|write|write-baseline|header)") && words.hasNext()) {
        words.next();
      } else if (!word.matches(
          "(?s)--(?:format|output|write|write-baseline|header|fix|improve|take-offers)(?:=.*)?")) {
        call.add(word);
      }
    }
  }

  Output.Format format() {
    return format;
  }

  boolean has(Output.Format... formats) {
    return Stream.of(formats).anyMatch(wanted -> format == wanted || files.containsKey(wanted));
  }

  /** For a list of sites, csv and table are one row for each site. */
  void openFiles(Destinations destinations, boolean isList) {
    files.forEach(
        (kind, file) -> {
          StringBuilder text = new StringBuilder();
          texts.put(destinations.forReport(file, "--output"), text);
          if (isList && (kind == Output.Format.CSV || kind == Output.Format.TABLE)) {
            tables.put(kind, text);
          } else {
            open.add(new Output(kind, text::append, false, call));
          }
        });
  }

  boolean printsTable() {
    return Set.of(Output.Format.TEXT, Output.Format.TABLE, Output.Format.CSV).contains(format);
  }

  void add(SiteTable table, Console console) {
    Function<Output.Format, String> as =
        kind -> kind == Output.Format.CSV ? table.asCsv() : table.asText();
    hasReport = true;
    tables.forEach((kind, text) -> text.append(as.apply(kind)));
    if (printsTable()) {
      console.out().print(CiLog.text(as.apply(format)));
    }
  }

  /** An input that could not be checked at all. */
  synchronized void addFailure(String input, String why) {
    open.forEach(output -> output.addFailure(input, why));
  }

  /** A stream may be a CI job's log. */
  void openStream(PrintStream out, boolean colour) {
    UnaryOperator<String> inert =
        switch (format) {
          case GITHUB -> text -> text;
          case JSON, SARIF -> CiLog::json;
          default -> CiLog::text;
        };
    open.add(new Output(format, text -> out.print(inert.apply(text)), colour, call));
  }

  synchronized void add(CheckedInput checked, @Nullable Predicate<String> isKnown) {
    hasReport = true;
    open.forEach(output -> output.add(checked, isKnown));
  }

  /** Without a report, an earlier file stays. One file that cannot be written costs no other. */
  Exit finish(Console console) throws IOException {
    Exit exit = Exit.PASSED;
    if (hasReport) {
      for (Output output : open) {
        output.finish();
      }
      for (Map.Entry<Destination, StringBuilder> file : texts.entrySet()) {
        try {
          file.getKey().write(file.getValue().toString());
        } catch (InvalidInputException e) {
          exit = console.complain(Exit.WRONG_CALL, e.getMessage());
        }
      }
    }
    return exit;
  }
}

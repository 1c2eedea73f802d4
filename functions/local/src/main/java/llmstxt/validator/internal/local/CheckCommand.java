package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.render.MarkdownReport;
import llmstxt.validator.internal.render.SarifReport;
import llmstxt.validator.internal.render.TextReport;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Checks sites or draft files.",
    sortOptions = false,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {
      "0:Passes",
      "1:Absent, has an error, or is under --min-score",
      "2:Wrong call, or a file that cannot be read",
      "3:Could not be checked"
    })
final class CheckCommand implements Callable<Integer> {
  private static final Duration TIME_FOR_ALL_LINKS = Duration.ofHours(1);

  private static final Duration TIME_FOR_TRYING = Duration.ofMinutes(2);

  enum Format {
    TEXT,
    JSON,
    MARKDOWN,
    SARIF
  }

  enum Detail {
    SUMMARY,
    FULL
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "URL|FILE|-",
      description = "A site, a file, or - for standard input.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Where a file will be served, for its relative links.")
  private @Nullable String servedAt;

  @Option(
      names = "--links",
      paramLabel = "sample|all|none",
      description = "Which links to fetch. Default: a sample of up to 200.")
  private LinkMode links = LinkMode.SAMPLE;

  @Option(
      names = "--format",
      paramLabel = "text|json|markdown|sarif",
      description = "Default: text. In JSON, each input gets one line.")
  private Format format = Format.TEXT;

  @Option(
      names = "--fix",
      description =
          "Apply the safe edits to the file, then report what is left. For -, print the corrected"
              + " file.")
  private boolean fix;

  @Mixin private Gate gate = new Gate();

  @Option(
      names = "--ignore",
      paramLabel = "RULE[:URL-GLOB]",
      description = "Leave these findings out of the report and the score. Repeatable.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--header",
      paramLabel = "'NAME: VALUE'",
      description = "Send this header to the named origin alone. Repeatable.")
  private List<String> headers = new ArrayList<>();

  @Option(
      names = "--browser",
      paramLabel = "auto|always|never",
      description = "When to load the page in Chromium. Default: auto.")
  private BrowserMode browser = BrowserMode.AUTO;

  @Option(
      names = "--detail",
      paramLabel = "summary|full",
      description = "With full, the JSON holds the parsed file.")
  private Detail detail = Detail.SUMMARY;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time for each input. Default: 25, or an hour with --links all.")
  private @Nullable Integer timeout;

  @Mixin private TryOptions tryOptions = new TryOptions();

  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();

  private final Console console;
  private final SarifReport sarif = new SarifReport();

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Options options = options();
    Environment environment = tryOptions.apply(environmentOptions.environment(console));
    // The corrected text of standard input takes standard output.
    PrintStream out = fix && inputs.contains("-") ? console.err() : console.out();
    Exit exit = Exit.PASSED;
    for (String input : inputs) {
      try (Progress progress = new Progress(console, input)) {
        boolean isSite = LocalFile.isSite(input);
        Report report =
            isSite
                ? checkSite(input, environment, progress, options)
                : checkFile(input, environment, progress, options);
        print(
            report,
            isSite
                ? requireNonNullElse(report.llmsTxt().url(), input)
                : input.equals("-") ? "stdin" : input,
            out);
        tryOptions.unmet(report).forEach(console::say);
        exit = exit.and(gate.judge(report));
      } catch (InvalidInputException e) {
        exit = exit.and(console.complain(Exit.WRONG_CALL, e.getMessage()));
      }
    }
    out.print(format == Format.SARIF ? sarif.render() : "");
    return exit.code();
  }

  private Options options() {
    Map<String, String> extra = new HashMap<>();
    for (String header : headers) {
      String[] parts = header.split(":", 2);
      if (parts.length < 2 || parts[0].isBlank()) {
        throw new InvalidInputException(
            "option-invalid", "--header must have the form 'Name: value'.");
      }
      extra.put(parts[0].strip(), parts[1].strip());
    }
    Duration time =
        timeout != null
            ? Duration.ofSeconds(timeout)
            : links == LinkMode.ALL
                ? TIME_FOR_ALL_LINKS
                : tryOptions.isGiven() ? TIME_FOR_TRYING : Limits.VALIDATION_TIME;
    return gate.apply(
        Options.DEFAULTS
            .links(links)
            .browser(browser)
            .ignored(ignored)
            .headers(extra)
            .fullDetail(detail == Detail.FULL)
            .time(time)
            .fresh(true));
  }

  private Report checkSite(
      String url, Environment environment, Progress progress, Options options) {
    if (fix) {
      throw new InvalidInputException(
          "option-invalid",
          "--fix needs a local file. Download " + Texts.quote(url) + ", and name that with --url.");
    }
    return new Validator(progress.watch(environmentOptions.trusting(environment, url)))
        .validate(url, options);
  }

  private Report checkFile(
      String input, Environment environment, Progress progress, Options options) {
    byte[] bytes = LocalFile.read(input, console.in());
    Validator validator =
        new Validator(
            progress.watch(
                servedAt == null || links == LinkMode.NONE
                    ? environment
                    : environmentOptions.trusting(environment, servedAt)));
    Report report = validator.validateDraft(bytes, servedAt, options);
    if (!fix) {
      return report;
    }
    byte[] corrected = report.fixed() == null ? bytes : LocalFile.encode(report.fixed(), bytes);
    if (input.equals("-")) {
      console.out().writeBytes(corrected);
    } else if (report.fixed() != null) {
      LocalFile.replace(input, corrected);
    }
    Report.Fix done = report.fix();
    console.say(
        input
            + ": "
            + (done == null
                ? "nothing can be fixed safely"
                : done.omitted() != null
                    ? "not fixed. " + done.omitted()
                    : "fixed " + String.join(", ", done.rules())));
    return report.fixed() == null ? report : validator.validateDraft(corrected, servedAt, options);
  }

  private void print(Report report, String name, PrintStream out) {
    switch (format) {
      case TEXT -> {
        out.print(TextReport.render(report, name, console.colour()));
        if (report.fixed() != null && report.fix() != null) {
          out.println("  With --fix, the score would be " + report.fix().score() + ".");
        }
      }
      case JSON -> out.println(Texts.escapeUnsafe(Json.write(report)));
      case MARKDOWN -> out.println(MarkdownReport.render(report, name));
      case SARIF ->
          sarif.add(report, name.replace(File.separatorChar, '/').replaceFirst("^\\./", ""));
    }
  }
}

package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Checks sites, built folders or draft files.",
    sortOptions = false,
    exitCodeListHeading = "Exit codes:%n",
    exitCodeList = {
      "0:Passes",
      "1:Absent, has an error, or is under --min-score",
      "2:Wrong call, or a file that cannot be read",
      "3:Could not be checked, or most links gave no verdict"
    })
final class CheckCommand implements Callable<Integer> {
  private static final int SITES_AT_ONCE = 4;

  @Parameters(
      arity = "0..*",
      paramLabel = "URL|FOLDER|FILE|-",
      description = "A site, a built folder, a file, or - for standard input.")
  private List<String> inputs = new ArrayList<>();

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Where a folder or a file will be served.")
  private @Nullable String servedAt;

  @Option(names = "--sites", paramLabel = "FILE", description = "Check each site of this list.")
  private @Nullable String sites;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The settings. Default: llms-txt-validator.toml, if it exists.")
  private @Nullable String config;

  @Option(
      names = "--fix",
      description =
          "Apply the safe edits to the file, then report what is left. For -, print the corrected"
              + " file.")
  private boolean fix;

  @Option(
      names = "--improve",
      description = "Print the file improved with the site's own words. With --fix, write it.")
  private boolean improve;

  @Mixin private Outputs outputs = new Outputs();
  @Mixin private CheckOptions checkOptions = new CheckOptions();
  @Mixin private Gate gate = new Gate();
  @Mixin private BaselineOptions baseline = new BaselineOptions();
  @Mixin private Routing routing = new Routing();
  @Mixin private TryOptions tryOptions = new TryOptions();
  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();
  @CommandLine.Spec private CommandLine.Model.@Nullable CommandSpec spec;

  private final Console console;

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    readSettings();
    if (inputs.isEmpty() == (sites == null)) {
      throw wrong("Name a site, a folder or a file, or else a list with --sites. (see --help)");
    }
    if (sites != null && (fix || improve)) {
      throw wrong("--fix and --improve take one file, not a list of sites.");
    }
    Environment environment =
        tryOptions.apply(environmentOptions.environment(console)).keepingNothing();
    // A wrong flag is said once, before any input is checked.
    options(false);
    baseline.open();
    Exit exit =
        sites == null ? checkInputs(environment) : checkList(SiteList.read(sites), environment);
    outputs.finish();
    baseline.finish(console);
    return exit.code();
  }

  private void readSettings() {
    CommandLine command = requireNonNull(spec).commandLine();
    List<String> given = command.getParseResult().originalArgs();
    List<String> flags = Settings.flags(config, command.getParseResult());
    if (!flags.isEmpty()) {
      try {
        command.parseArgs(
            Stream.concat(flags.stream(), given.stream().skip(given.indexOf("check") + 1L))
                .toArray(String[]::new));
      } catch (CommandLine.ParameterException e) {
        throw wrong("In the settings file: " + e.getMessage());
      }
    }
  }

  private static InvalidInputException wrong(String message) {
    return new InvalidInputException("option-invalid", message);
  }

  private Options options(boolean isFolder) {
    // A sample changes with the file, and would turn up old faults as new ones.
    Options options =
        checkOptions.options(
            isFolder || improve || baseline.isGiven() ? LinkMode.ALL : LinkMode.SAMPLE,
            tryOptions.isGiven());
    return gate.apply(isFolder ? options.layers(Set.of(Layer.LLMS_TXT)) : options)
        .improve(improve)
        .fullDetail(options.fullDetail() || (sites == null && outputs.has(Output.Format.CSV)))
        .allPlaces(baseline.isGiven() || outputs.has(Output.Format.SARIF, Output.Format.HTML));
  }

  private Subjects subjects(Environment environment, UnaryOperator<Environment> watch) {
    return new Subjects(
        console,
        named ->
            watch.apply(
                routing.apply(named, urls -> environmentOptions.trusting(environment, urls))));
  }

  private Exit checkInputs(Environment environment) {
    // A file's new text takes standard output. In JSON, the improved file is a field of the report.
    boolean printsImproved = improve && !fix && outputs.format() != Output.Format.JSON;
    outputs.open(
        printsImproved || (fix && inputs.contains("-")) ? console.err() : console.out(),
        console.colour());
    Exit exit = Exit.PASSED;
    for (String input : inputs) {
      try (Progress progress = new Progress(console, input)) {
        Checked checked = check(input, subjects(environment, progress::watch));
        console
            .out()
            .print(printsImproved ? requireNonNullElse(checked.report().improved(), "") : "");
        exit = exit.and(conclude(inputs.size() > 1 ? input : "", checked));
      } catch (InvalidInputException e) {
        baseline.noteGap();
        exit = exit.and(console.complain(Exit.WRONG_CALL, e.getMessage()));
      }
    }
    return exit;
  }

  private Checked check(String input, Subjects subjects) {
    boolean isSite = LocalFile.isSite(input);
    if (new File(input).isDirectory() && (servedAt != null || !isSite)) {
      if (fix) {
        throw wrong(
            "--fix takes a file, such as " + Texts.quote(new File(input, "llms.txt")) + ".");
      }
      return subjects.folder(input, servedAt, options(true));
    }
    if (!isSite) {
      return subjects.file(input, servedAt, options(false), fix);
    }
    if (fix) {
      throw wrong(
          "--fix needs a local file. Download "
              + Texts.quote(input)
              + ", and name that with --url.");
    }
    return checkSite(input, subjects);
  }

  private Checked checkSite(String url, Subjects subjects) {
    if (routing.isOffline()) {
      throw wrong("--offline takes a folder or a file, not a site.");
    }
    return subjects.site(url, options(false));
  }

  private Exit checkList(List<String> list, Environment environment) {
    boolean isTable =
        Set.of(Output.Format.TEXT, Output.Format.TABLE, Output.Format.CSV)
            .contains(outputs.format());
    outputs.open(isTable ? null : console.out(), false);
    Subjects subjects = subjects(environment, unwatched -> unwatched);
    SiteTable table = new SiteTable();
    List<Exit> exits =
        Workers.map(
            list,
            SITES_AT_ONCE,
            site -> {
              Exit exit = checkListed(site, subjects, table);
              console.say(table.size() + " of " + list.size() + ": " + site);
              return exit;
            });
    if (isTable) {
      console.out().print(outputs.format() == Output.Format.CSV ? table.asCsv() : table.asText());
    }
    return exits.stream().reduce(Exit.PASSED, Exit::and);
  }

  /** Whatever goes wrong with one site, the rest go on. */
  private Exit checkListed(String site, Subjects subjects, SiteTable table) {
    try {
      Checked checked = checkSite(site, subjects);
      while (Texts.id(Failure.BUSY).equals(checked.report().llmsTxt().reason())) {
        checked = checkSite(site, subjects);
      }
      table.add(site, checked.report());
      return conclude(site, checked);
    } catch (RuntimeException e) {
      boolean isWrong = e instanceof InvalidInputException;
      String why = isWrong ? String.valueOf(e.getMessage()) : Main.OWN_FAULT + e;
      baseline.noteGap();
      table.addFailure(site, why);
      return console.complain(isWrong ? Exit.WRONG_CALL : Exit.NOT_CHECKED, why);
    }
  }

  /** Prints a report, and judges it. {@code input} is its name in a baseline. */
  private Exit conclude(String input, Checked checked) {
    Report report = checked.report();
    Predicate<String> isKnown = baseline.knows(input);
    outputs.add(checked, isKnown);
    tryOptions.unmet(report).forEach(console::say);
    if (baseline.isGiven()) {
      baseline.compare(input, report, gate.judged(), console);
    }
    Exit exit = gate.judge(report, requireNonNullElse(isKnown, fingerprint -> false));
    if (exit == Exit.NOT_CHECKED) {
      baseline.noteGap();
    }
    return exit;
  }
}

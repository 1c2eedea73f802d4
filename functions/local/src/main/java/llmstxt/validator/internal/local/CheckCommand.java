package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.WatchedTransport;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.rules.Known;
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
      "1:Absent, has an error, or is under --min-score or --min-coverage",
      "2:Wrong call, or a file that cannot be read or written",
      "3:Undecided: too little could be checked"
    })
final class CheckCommand implements Callable<Integer> {
  private static final int SITES_AT_ONCE = 4;

  /** What the caller can do about an undecided check, by its reason. */
  private static final Map<String, String> ADVICE =
      Map.of(
          "out-of-time",
          "Give the check more time with --timeout.",
          "rate-limited",
          "Exempt this checker from the rate limit, or check the built folder.",
          "host-limit",
          "Check again later, or check the built folder with --offline.",
          "coverage-unknown",
          "Check the built folder, or all links of a site that has a sitemap.",
          "index-limit",
          "Check that index by itself.",
          "links-relative",
          "Say with --url where the file will be served, or give --links none.",
          "links-other-base",
          "Correct --url or the links, or check without --offline.",
          "no-link-checked",
          "Correct --url, check without --offline, or give --links none.");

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
      names = "--sites-column",
      paramLabel = "NAME|NUMBER",
      description = "The list's column of sites, where that is unclear.")
  private String column = "";

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "The settings. Default: llms-txt-validator.toml, if it exists.")
  private @Nullable String config;

  @Mixin private RewriteOptions rewrite = new RewriteOptions();

  @Mixin private Outputs outputs = new Outputs();
  @Mixin private CheckOptions checkOptions = new CheckOptions();
  @Mixin private GateOptions gate = new GateOptions();
  @Mixin private BaselineOptions baseline = new BaselineOptions();
  @Mixin private FolderOptions hosting = new FolderOptions();
  @Mixin private Routing routing = new Routing();
  @Mixin private TryOptions tryOptions = new TryOptions();
  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();
  @CommandLine.Spec private CommandLine.Model.@Nullable CommandSpec spec;

  private final Console console;
  private Settings settings = new Settings(null, List.of());

  CheckCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException {
    readSettings();
    if (inputs.isEmpty() == (sites == null)) {
      throw wrong("Name a site, a folder or a file, or else a list with --sites. (see --help)");
    }
    // A wrong flag or file is said once, before any input is checked.
    options(null, false);
    List<String> list = sites == null ? List.of() : SiteList.read(sites, column, console::say);
    HeaderScope header = checkOptions.hasHeaders() ? new HeaderScope(addresses(list)) : null;
    openFiles(list);
    Environment environment =
        tryOptions.apply(environmentOptions.environment(console)).keepingNothing();
    UnaryOperator<Environment> watch =
        routed ->
            header == null
                ? routed
                : routed.with(WatchedTransport.of(routed.transport(), header::note));
    Exit exit =
        sites == null ? checkInputs(environment, watch) : checkList(list, environment, watch);
    Optional.ofNullable(header).ifPresent(scope -> scope.finish(console));
    exit = exit.and(outputs.finish(console));
    baseline.finish(console);
    return exit.code();
  }

  /** The address of each thing that is checked, where it has one. */
  private List<String> addresses(List<String> list) {
    return Stream.concat(
            list.stream(),
            inputs.stream().flatMap(input -> Stream.ofNullable(isSite(input) ? input : servedAt)))
        .toList();
  }

  private boolean isSite(String input) {
    return LocalFile.isSite(input) && (input.contains("://") || !isMeantAsPath(input));
  }

  /**
   * A path such as my.site/dist looks like a site, and must not be checked as one when its build
   * has failed.
   */
  private boolean isMeantAsPath(String input) {
    String first = input.split("/", 2)[0];
    boolean hasPath = input.replaceFirst("/$", "").contains("/");
    if (servedAt == null) {
      return hasPath && new File(first).isDirectory();
    }
    boolean isOtherSite =
        !first.replaceFirst(":\\d+$", "").equalsIgnoreCase(Target.parse(servedAt).url().host());
    return new File(first).isDirectory()
        || (isOtherSite && hasPath)
        || (inputs.size() == 1 && !settings.gives("--url") && (isOtherSite || hasPath));
  }

  private String key(String input) {
    return Baseline.key(input, sites != null || isSite(input));
  }

  private void openFiles(List<String> list) {
    Destinations destinations = new Destinations(inputs);
    Stream.of(settings.file(), sites).filter(Objects::nonNull).forEach(destinations::protect);
    rewrite.open(inputs, destinations);
    outputs.openFiles(destinations, sites != null);
    baseline.open(
        destinations, Stream.concat(inputs.stream(), list.stream()).map(this::key).toList());
  }

  private void readSettings() {
    CommandLine command = requireNonNull(spec).commandLine();
    List<String> given = command.getParseResult().originalArgs();
    outputs.noteCall(given);
    settings = Settings.of(config, command.getParseResult());
    List<String> flags = settings.flags();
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

  static InvalidInputException wrong(String message) {
    return new InvalidInputException("option-invalid", message);
  }

  private Options options(@Nullable String key, boolean isFolder) {
    // A sample changes with the file, and would turn up old faults as new ones.
    Options options =
        checkOptions.options(
            isFolder || rewrite.improves() || baseline.isGiven() || gate.needsCoverage()
                ? LinkMode.ALL
                : LinkMode.SAMPLE,
            tryOptions.isGiven());
    return rewrite
        .apply(
            gate.apply(
                isFolder ? options.layers(Set.of(Layer.LLMS_TXT)) : options,
                key == null ? null : baseline.known(key)))
        .fullDetail(options.fullDetail() || (sites == null && outputs.has(Output.Format.CSV)))
        .allPlaces(baseline.isGiven() || outputs.has(Output.Format.SARIF, Output.Format.HTML));
  }

  /** Only what the command line names is trusted. An address from the settings opens nothing. */
  private InputChecker subjects(
      Environment environment, boolean isTrusted, UnaryOperator<Environment> watch) {
    return new InputChecker(
        console,
        named ->
            watch.apply(
                routing.apply(
                    isTrusted ? named : List.of(),
                    !settings.gives("--map"),
                    urls -> environmentOptions.trusting(environment, urls))));
  }

  private Exit checkInputs(Environment environment, UnaryOperator<Environment> watch) {
    boolean isAside = rewrite.takesOutput(inputs, outputs.format());
    outputs.openStream(isAside ? console.err() : console.out(), !isAside && console.colour());
    Exit exit = Exit.PASSED;
    for (String input : inputs) {
      String key = key(input);
      try (Progress progress = new Progress(console, input)) {
        InputChecker subjects =
            subjects(
                environment,
                isSite(input) || !settings.gives("--url"),
                routed -> progress.watch(watch.apply(routed)));
        CheckedInput checked = check(input, key, subjects);
        exit = exit.and(conclude(key, checked));
        exit = exit.and(rewrite.deliver(checked.report(), outputs.format(), console));
      } catch (InvalidInputException e) {
        baseline.noteGap();
        outputs.addFailure(input, String.valueOf(e.getMessage()));
        exit = exit.and(console.complain(Exit.WRONG_CALL, e.getMessage()));
      }
    }
    return exit;
  }

  private CheckedInput check(String input, String key, InputChecker subjects) {
    if (isSite(input)) {
      if (rewrite.fixes()) {
        throw wrong(
            "--fix needs a local file. Download "
                + Texts.quote(input)
                + ", and name that with --url.");
      }
      return checkSite(input, key, subjects);
    }
    if (!new File(input).isDirectory()) {
      return subjects.file(input, servedAt, options(key, false), rewrite.fixes());
    }
    if (rewrite.fixes()) {
      throw wrong(
          "--fix takes a file, such as "
              + Texts.quote(new File(input, "llms.txt"))
              + ", and can do with --links none. To check the folder and rewrite its file, use"
              + " --improve --write FILE.");
    }
    return subjects.folder(input, servedAt, hosting, options(key, true));
  }

  private CheckedInput checkSite(String url, String key, InputChecker subjects) {
    if (routing.asksNoServer() && sites == null) {
      throw wrong("--offline takes a folder, a file, or a site whose server --map names.");
    }
    return subjects.site(url, options(key, false));
  }

  private Exit checkList(
      List<String> list, Environment environment, UnaryOperator<Environment> watch) {
    if (!outputs.printsTable()) {
      outputs.openStream(console.out(), false);
    }
    InputChecker subjects = subjects(environment, !settings.gives("--sites"), watch);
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
    outputs.add(table, console);
    return exits.stream().reduce(Exit.PASSED, Exit::and);
  }

  /** Whatever goes wrong with one site, the rest go on. */
  private Exit checkListed(String site, InputChecker subjects, SiteTable table) {
    try {
      CheckedInput checked = checkSite(site, key(site), subjects);
      while (Reason.BUSY.id().equals(checked.report().llmsTxt().reason())) {
        checked = checkSite(site, key(site), subjects);
      }
      table.add(site, checked.report());
      return conclude(key(site), checked);
    } catch (RuntimeException e) {
      boolean isWrong = e instanceof InvalidInputException;
      String why = isWrong ? String.valueOf(e.getMessage()) : Main.OWN_FAULT + e;
      baseline.noteGap();
      table.addFailure(site, why);
      outputs.addFailure(site, why);
      return console.complain(isWrong ? Exit.WRONG_CALL : Exit.NOT_CHECKED, why);
    }
  }

  /** Prints a report, and compares it with the baseline. */
  private Exit conclude(String key, CheckedInput checked) {
    Report report = checked.report();
    outputs.add(checked, Optional.ofNullable(baseline.known(key)).map(Known::holds).orElse(null));
    tryOptions.unmet(report).forEach(console::say);
    Optional.ofNullable(report.decision().reason()).map(ADVICE::get).ifPresent(console::say);
    if (baseline.isGiven()) {
      baseline.compare(key, report, gate.judged(), console);
    }
    return Exit.of(report.decision());
  }
}

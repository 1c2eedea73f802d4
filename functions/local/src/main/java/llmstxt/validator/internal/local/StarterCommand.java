package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.report.Starter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "starter",
    description =
        "Builds an llms.txt from a site or a built folder, with its own navigation, titles and"
            + " descriptions.",
    sortOptions = false)
final class StarterCommand implements Callable<Integer> {
  @Parameters(paramLabel = "URL|FOLDER", description = "The site, or its build.")
  private String input = "";

  @Option(names = "--url", paramLabel = "URL", description = "Where the folder will be served.")
  private @Nullable String servedAt;

  @Option(
      names = "--write",
      paramLabel = "FILE",
      description = "Write the whole file here, or leave it as it is. Default: standard output.")
  private @Nullable String target;

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Pages to leave out, such as '/internal/*'. Repeatable.")
  private List<String> excluded = new ArrayList<>();

  @Mixin private IndexFiles files = new IndexFiles();
  @Mixin private FolderOptions hosting = new FolderOptions();
  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();

  private final Console console;

  StarterCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Destination destination =
        target == null ? null : new Destinations(List.of(input)).forFile(target);
    Starter starter = build();
    if (starter.text() != null
        && destination != null
        && (starter.files().isEmpty() || destination.isStream())) {
      destination.write(starter.text());
      console.say(destination.nowHolds("the starter"));
    } else if (starter.text() != null && destination != null) {
      files.write(destination, starter.files(), console);
    } else if (starter.text() != null) {
      console.printFile(starter.text().getBytes(UTF_8));
      if (!starter.files().isEmpty()) {
        console.say(
            "This is one file, which an agent's first read would cut. With --write, it becomes a"
                + " short main file and an index for each part.");
      }
    }
    console.say(starter.message());
    return (starter.text() != null
            ? Exit.PASSED
            : "too-little".equals(starter.reason()) ? Exit.FAILED : Exit.NOT_CHECKED)
        .code();
  }

  private Starter build() {
    Options options =
        Options.DEFAULTS
            .links(LinkMode.ALL)
            .time(CheckOptions.TIME_FOR_ALL_LINKS)
            .excluded(excluded);
    Environment environment = environmentOptions.environment(console);
    try (Progress progress = new Progress(console, input)) {
      return servedAt != null || (new File(input).isDirectory() && !LocalFile.isSite(input))
          ? BuiltSite.open(input, servedAt, hosting, console)
              .starter(progress.watch(environment), options)
          : new Validator(progress.watch(environmentOptions.trusting(environment, List.of(input))))
              .starter(input, options);
    }
  }
}

package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.concurrent.Callable;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.report.Starter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "starter",
    description = "Builds a first llms.txt from a site's own sitemap, titles and descriptions.")
final class StarterCommand implements Callable<Integer> {
  @Parameters(paramLabel = "URL", description = "The site.")
  private String url = "";

  @Option(
      names = "--write",
      paramLabel = "FILE",
      description = "Write the whole file here, or leave it as it is. Default: standard output.")
  private @Nullable String target;

  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();

  private final Console console;

  StarterCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Destination destination = target == null ? null : new Destination(target);
    try (Progress progress = new Progress(console, url)) {
      Starter starter =
          new Validator(
                  progress.watch(
                      environmentOptions.trusting(
                          environmentOptions.environment(console), List.of(url))))
              .starter(url, Options.DEFAULTS);
      if (starter.text() != null && destination != null) {
        destination.write(starter.text());
        console.say(destination.nowHolds("the starter"));
      } else if (starter.text() != null) {
        console.printFile(starter.text().getBytes(UTF_8));
      }
      console.say(starter.message());
      return (starter.text() != null
              ? Exit.PASSED
              : "too-little".equals(starter.reason()) ? Exit.FAILED : Exit.NOT_CHECKED)
          .code();
    }
  }
}

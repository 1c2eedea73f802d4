package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.Callable;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.report.Starter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "starter",
    description =
        "Prints a first llms.txt, built from a site's own sitemap, titles and descriptions.")
final class StarterCommand implements Callable<Integer> {
  @Parameters(paramLabel = "URL", description = "The site.")
  private String url = "";

  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();

  private final Console console;

  StarterCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    try (Progress progress = new Progress(console, url)) {
      Starter starter =
          new Validator(
                  progress.watch(
                      environmentOptions.trusting(
                          environmentOptions.environment(console), List.of(url))))
              .starter(url, Options.DEFAULTS);
      console.out().print(requireNonNullElse(starter.text(), ""));
      console.say(starter.message());
      return (starter.text() != null
              ? Exit.PASSED
              : "too-little".equals(starter.reason()) ? Exit.FAILED : Exit.NOT_CHECKED)
          .code();
    }
  }
}

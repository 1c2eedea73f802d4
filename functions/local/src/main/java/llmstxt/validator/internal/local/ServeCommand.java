package llmstxt.validator.internal.local;

import java.io.IOException;
import java.net.BindException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description =
        "Serves the page and the real Lambda handlers on 127.0.0.1, with an in-memory store and no"
            + " rate limit.")
final class ServeCommand implements Callable<Integer> {
  @Option(names = "--port", paramLabel = "N", description = "Default: 8080. With 0, any free port.")
  private int port = 8080;

  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();

  private final Console console;

  ServeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (port < 0 || port > 65_535) {
      throw new InvalidInputException("option-invalid", "--port must be from 0 to 65535.");
    }
    Service service =
        new Service(
            environmentOptions.environment(console), Quotas.Settings.NONE, console.err()::println);
    try (LocalServer server = new LocalServer(port)) {
      server.start(Routes.of(service, server.url()), Assets.load(server.url()));
      console.out().println("llms.txt Validator is at " + server.url());
      console
          .err()
          .println("Reports and watches are kept only in memory, until this program ends.");
      new CountDownLatch(1).await();
      return Exit.PASSED.code();
    } catch (BindException e) {
      return console
          .complain(
              Exit.WRONG_CALL,
              "Port "
                  + port
                  + " cannot be used: "
                  + e.getMessage()
                  + ". Choose another with --port.")
          .code();
    }
  }
}

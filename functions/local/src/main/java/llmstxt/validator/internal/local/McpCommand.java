package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.mcp.McpHandler;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "mcp",
    description =
        "Serves the MCP tools over standard input and output. They also check a folder or a file"
            + " below the working folder, and write nothing.")
final class McpCommand implements Callable<Integer> {
  @Mixin private FolderOptions hosting = new FolderOptions();
  @Mixin private EnvironmentOptions environmentOptions = new EnvironmentOptions();

  private final Console console;

  McpCommand(Console console) {
    this.console = console;
  }

  /** Calls are answered as they finish, so that a ping need not wait for a check. */
  @Override
  public Integer call() {
    hosting.confine();
    Environment environment = environmentOptions.environment(console);
    McpHandler handler =
        new McpHandler(
            new Service(environment, Quotas.Settings.NONE, line -> {}),
            new ProjectFolder(environment.keepingNothing(), hosting, console));
    new BufferedReader(new InputStreamReader(console.in(), UTF_8))
        .lines()
        .filter(line -> !line.isBlank())
        .map(line -> Workers.start(() -> send(handler.answer(line))))
        .toList()
        .forEach(CompletableFuture::join);
    return Exit.PASSED.code();
  }

  private synchronized boolean send(String answer) {
    if (!answer.isEmpty()) {
      console.out().println(answer);
    }
    return true;
  }
}

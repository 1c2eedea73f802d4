package llmstxt.validator.internal.local;

import java.util.List;
import java.util.concurrent.Callable;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.layers.llmstxt.gather.IndexSplitter;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.Starter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "split",
    description =
        "Splits an llms.txt that an agent's first read would cut: into a short main file in its"
            + " place, and PART/llms.txt for each part.")
final class SplitCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The llms.txt.")
  private String file = "";

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "Where it will be served. Without it, the links to the parts are relative.")
  private @Nullable String servedAt;

  @Mixin private IndexFiles files = new IndexFiles();

  private final Console console;

  SplitCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Destination main = new Destination(file);
    String text = LocalFile.text(file, Limits.FILE_BYTES >> 20);
    if (text.contains("\uFFFD")) {
      throw LocalFile.unusable(
          file, "is not Unicode. Convert it first, with: check --fix --encoding NAME");
    }
    if (text.length() > FetchTool.FIRST_READ && IndexSplitter.isFullText(text)) {
      throw LocalFile.unusable(
          file,
          "holds the pages' text, not a list of them. Publish it as llms-full.txt, and build an"
              + " index with: starter");
    }
    List<Starter.File> split =
        IndexSplitter.split(text, servedAt == null ? null : Target.parse(servedAt).nearestFile());
    if (!split.isEmpty()) {
      files.write(main, split, console);
    } else if (text.length() > FetchTool.FIRST_READ) {
      throw LocalFile.unusable(
          file, "has no sections or lists that could be moved, or is too complex to parse");
    } else {
      console.say(file + " fits in an agent's first read, and is left as it is.");
    }
    return Exit.PASSED.code();
  }
}

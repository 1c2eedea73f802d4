package llmstxt.validator.internal.local;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.mcp.WorkingFolder;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Starter;

/**
 * The working folder, for the MCP tools. A model chooses the path, so it must stay inside, and the
 * URL opens no private address.
 */
record ProjectFolder(Environment environment, FolderOptions hosting, Console console)
    implements WorkingFolder {
  @Override
  public Checked check(String path, String url, boolean isOffline, Options options) {
    String inside = inside(path);
    String servedAt = url.isEmpty() ? null : url;
    Options patient = options.usualTime(CheckOptions.TIME_FOR_ALL_LINKS);
    InputChecker checker =
        new InputChecker(
            console, named -> isOffline ? BuiltSite.offline(environment) : environment);
    if (new File(inside).isDirectory() && servedAt == null) {
      throw CheckCommand.wrong(
          Texts.quote(path) + " is a folder. Say with \"url\" where it will be served.");
    }
    CheckedInput checked =
        new File(inside).isDirectory()
            ? checker.folder(inside, servedAt, hosting, patient.layers(Set.of(Layer.LLMS_TXT)))
            : checker.file(
                inside, servedAt, isOffline ? patient.links(LinkMode.NONE) : patient, false);
    return new Checked(checked.report(), checked.name(), checked.names());
  }

  @Override
  public Starter starter(String path, String url, Options options) {
    return BuiltSite.open(inside(path), url, hosting, console)
        .starter(environment, options.usualTime(CheckOptions.TIME_FOR_ALL_LINKS));
  }

  /** The path from the working folder, once symbolic links are followed. */
  private static String inside(String path) {
    try {
      Path root = Destination.real(".");
      Path real = Destination.real(path);
      if (!real.startsWith(root)) {
        throw LocalFile.unusable(path, "is outside the working folder");
      } else if (!Files.isRegularFile(real) && !Files.isDirectory(real)) {
        throw LocalFile.unusable(path, "is no file and no folder");
      }
      return "./" + root.relativize(real);
    } catch (IOException | InvalidPathException e) {
      throw LocalFile.unusable(path, "is no usable path");
    }
  }
}

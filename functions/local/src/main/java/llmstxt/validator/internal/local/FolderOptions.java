package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import llmstxt.validator.internal.fetch.Folder;
import llmstxt.validator.internal.fetch.Hosting;
import llmstxt.validator.internal.fetch.StaticHost;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that says how a built folder will be served. */
final class FolderOptions {

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description =
          "The folder's host: github-pages, netlify, cloudflare-pages, vercel, s3 or generic."
              + " Default: what the folder hints at.")
  private @Nullable String host;

  private boolean isConfined;

  /** From now on, no host's file is looked for above the working folder. */
  void confine() {
    isConfined = true;
  }

  Folder open(String path, HttpUrl base, Console console) {
    StaticHost named = named();
    Set<String> files = Set.of(requireNonNullElse(new File(path).list(), new String[0]));
    try {
      HostFiles hostFiles =
          new HostFiles(Path.of(path).toRealPath(), named != null, isConfined, console);
      return new Folder(Path.of(path), base, Hosting.of(named, base, files, hostFiles));
    } catch (IOException e) {
      throw LocalFile.unreadable(path, e);
    }
  }

  private @Nullable StaticHost named() {
    return host == null
        ? null
        : Stream.of(StaticHost.values())
            .filter(known -> Texts.id(known).equalsIgnoreCase(host))
            .findFirst()
            .orElseThrow(
                () ->
                    CheckCommand.wrong(
                        "--host takes one of "
                            + Stream.of(StaticHost.values()).map(Texts::id).collect(joining(", "))
                            + ", and not "
                            + Texts.quote(String.valueOf(host))
                            + "."));
  }
}

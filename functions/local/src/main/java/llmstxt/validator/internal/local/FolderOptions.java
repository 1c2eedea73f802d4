package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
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
  private static final int SETTINGS_MEGABYTES = 5;

  @Option(
      names = "--host",
      paramLabel = "HOST",
      description =
          "The folder's host: github-pages, netlify, cloudflare-pages, vercel, s3 or generic."
              + " Default: what the folder hints at.")
  private @Nullable String host;

  Folder open(String path, HttpUrl base) {
    StaticHost named = named();
    Set<String> files = Set.of(requireNonNullElse(new File(path).list(), new String[0]));
    try {
      return new Folder(
          Path.of(path), base, Hosting.of(named, base, files, name -> read(path, name, named)));
    } catch (IOException e) {
      throw LocalFile.unreadable(path, e);
    }
  }

  /** A vercel.json usually stands in the project, and not in its build. A link may lead outside. */
  private static String read(String folder, String name, @Nullable StaticHost named) {
    return Stream.of(new File(folder, name), new File(name))
        .limit(named == StaticHost.VERCEL ? 2 : 1)
        .filter(file -> file.isFile() && !Files.isSymbolicLink(file.toPath()))
        .findFirst()
        .map(file -> LocalFile.text(file.getPath(), SETTINGS_MEGABYTES))
        .orElse("");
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

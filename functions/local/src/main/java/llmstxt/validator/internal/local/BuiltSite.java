package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Folder;
import llmstxt.validator.internal.fetch.FolderTransport;
import llmstxt.validator.internal.fetch.Offline;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** A folder that stands in for a site. {@code file} is the address of its llms.txt. */
record BuiltSite(Folder folder, HttpUrl file) {
  /** A folder has no headers for these rules to judge. */
  private static final List<String> HEADER_RULES =
      List.of("charset-missing", "charset-wrong", "content-type");

  static BuiltSite open(
      String path, @Nullable String servedAt, FolderOptions hosting, Console console) {
    if (!new File(path).isDirectory()) {
      throw LocalFile.unusable(path, "is no folder. If it is a build, make that first");
    } else if (requireNonNullElse(new File(path).list(), new String[0]).length == 0) {
      throw LocalFile.unusable(path, "is empty. If it is a build, make that first");
    } else if (servedAt == null) {
      throw CheckCommand.wrong(
          Texts.quote(path) + " is a directory. Say with --url where it will be served.");
    }
    HttpUrl url = Target.parse(servedAt).url();
    // The file is named, so that one which the build has lost is not looked for in production.
    HttpUrl file = Urls.isLlmsFile(url) ? url : Urls.at(Routing.asDirectory(url), "llms.txt");
    return new BuiltSite(hosting.open(path, Urls.at(file, "."), console), file);
  }

  /** {@code outside} answers for all other addresses. */
  CheckedInput check(Environment outside, Options options) {
    Report report =
        validator(outside)
            .validate(
                file.toString(),
                options.ignored(
                    Stream.concat(options.ignored().stream(), HEADER_RULES.stream()).toList()));
    return new CheckedInput(report, folder.nameOf(file.toString()), folder::nameOf);
  }

  /** It asks nothing of the network, so that the same build gives the same file. */
  Starter starter(Environment outside, Options options) {
    return validator(offline(outside)).starter(file.toString(), options);
  }

  static Environment offline(Environment environment) {
    return environment.with(
        (Transport.Opener)
            deadline -> new Offline(List.of(), environment.transport().open(deadline)));
  }

  private Validator validator(Environment outside) {
    return new Validator(
        outside
            .with(Browser.NONE)
            .with(
                (Transport.Opener)
                    deadline -> new FolderTransport(folder, outside.transport().open(deadline))));
  }
}

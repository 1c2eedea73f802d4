package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Improvement;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/** Checks each kind of input: a site, a built folder, and a file. */
final class InputChecker {

  private final Console console;
  private final Function<List<String>, Environment> environments;

  /**
   * {@code environments} gives one that may fetch the hosts of the addresses that the user named.
   */
  InputChecker(Console console, Function<List<String>, Environment> environments) {
    this.console = console;
    this.environments = environments;
  }

  CheckedInput site(String url, Options options) {
    Report report = new Validator(environments.apply(List.of(url))).validate(url, options);
    return new CheckedInput(report, requireNonNullElse(report.llmsTxt().url(), url));
  }

  CheckedInput folder(
      String path, @Nullable String servedAt, FolderOptions hosting, Options options) {
    BuiltSite site = BuiltSite.open(path, servedAt, hosting, console);
    return site.check(environments.apply(List.of(site.file().toString())), options);
  }

  /**
   * With {@code rewrite}, the corrected or improved text takes the file's place, and the report is
   * of that.
   */
  CheckedInput file(String input, @Nullable String servedAt, Options options, boolean rewrite) {
    Destination destination = rewrite && new File(input).isFile() ? new Destination(input) : null;
    byte[] bytes = LocalFile.read(input, console.in(), options.encoding());
    Validator validator =
        new Validator(
            environments.apply(
                servedAt == null || options.links() == LinkMode.NONE
                    ? List.of()
                    : List.of(servedAt)));
    Report report = validator.validateDraft(bytes, servedAt, options);
    String name = input.equals("-") ? "stdin" : input;
    if (!rewrite) {
      return new CheckedInput(report, name);
    }
    String text = options.improve() ? report.improved() : report.fixed();
    byte[] rewritten = text == null ? bytes : LocalFile.encode(text, bytes);
    boolean isChanged = !Arrays.equals(rewritten, bytes);
    if (destination == null) {
      console.printFile(rewritten);
    } else if (isChanged) {
      destination.write(rewritten);
    }
    console.say(
        input
            + ": "
            + whatWasDone(report)
            + (isChanged && report.fix() != null && report.fix().rules().contains("not-utf-8")
                ? ". It is now in UTF-8."
                : ""));
    return new CheckedInput(
        isChanged ? validator.validateDraft(rewritten, servedAt, options.improve(false)) : report,
        name);
  }

  private static String whatWasDone(Report report) {
    Report.Fix fix = report.fix();
    Improvement improvement = report.improvement();
    if (fix != null && fix.omitted() != null) {
      return "not fixed. " + fix.omitted();
    }
    return (fix == null ? "nothing can be fixed safely" : "fixed " + String.join(", ", fix.rules()))
        + (improvement == null
            ? ""
            : "; made "
                + Texts.count(improvement.changes().size(), "change")
                + " from the site itself");
  }
}

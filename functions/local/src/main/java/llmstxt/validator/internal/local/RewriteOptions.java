package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import llmstxt.validator.Options;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that ask for a better llms.txt, and say where it goes. */
final class RewriteOptions {
  @Option(
      names = "--fix",
      description =
          "Apply the safe edits to the file, then report what is left. For -, print the corrected"
              + " file.")
  private boolean fix;

  @Option(
      names = "--improve",
      description =
          "Improve the file with the site's own words. It is printed, unless --write or --fix is"
              + " given.")
  private boolean improve;

  @Option(
      names = "--take-offers",
      description =
          "With --improve: also replace a name that is only a slug with the page's title, and a"
              + " link to HTML with its Markdown.")
  private boolean takesOffers;

  @Option(
      names = "--write",
      paramLabel = "FILE",
      description = "With --improve: write the whole improved file here, or leave it as it is.")
  private @Nullable String target;

  private @Nullable Destination destination;

  boolean fixes() {
    return fix;
  }

  Options apply(Options options) {
    return options.improve(improve).takeOffers(takesOffers);
  }

  boolean improves() {
    return improve;
  }

  void open(List<String> inputs, Destinations destinations) {
    if (inputs.isEmpty() && (fix || improve)) {
      throw CheckCommand.wrong("--fix and --improve take one file, not a list of sites.");
    }
    if (target != null && (!improve || fix || inputs.size() != 1)) {
      throw CheckCommand.wrong("--write takes --improve and one input, and no --fix.");
    }
    if (takesOffers && !improve) {
      throw CheckCommand.wrong("--take-offers takes --improve.");
    }
    destination = target == null ? null : destinations.forFile(target);
  }

  /** In JSON, the improved file is a field of the report. */
  private boolean printsImproved(Output.Format format) {
    return improve && !fix && target == null && format != Output.Format.JSON;
  }

  /** Whether the new file takes standard output, so that the report must go to standard error. */
  boolean takesOutput(List<String> inputs, Output.Format format) {
    return printsImproved(format) || (fix && inputs.contains("-"));
  }

  /** Prints or writes the improved file. A call that wanted one and got none does not pass. */
  Exit deliver(Report report, Output.Format format, Console console) {
    String text = report.improved();
    if (report.improvement() != null && !report.improvement().offers().isEmpty()) {
      console.say(
          "With --take-offers, "
              + Texts.count(report.improvement().offers().size(), "further change")
              + " would be made: the page's title for a slug, and its Markdown for a link to"
              + " HTML.");
    }
    if (destination == null && !printsImproved(format)) {
      return Exit.PASSED;
    }
    if (destination != null && (text == null || report.decision().cutShort())) {
      console.say(
          target
              + " was not written, because "
              + (text == null ? "there is no improved file." : "the check was cut short."));
      return Exit.NOT_CHECKED;
    }
    if (text == null) {
      return Exit.NOT_CHECKED;
    }
    if (destination == null) {
      console.printFile(text.getBytes(UTF_8));
    } else {
      destination.write(text);
      console.say(destination.nowHolds("the improved file"));
    }
    return Exit.PASSED;
  }
}

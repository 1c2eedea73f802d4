package llmstxt.validator.internal.local;

import static java.util.Objects.requireNonNullElse;

import java.nio.charset.Charset;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that become a check's {@link Options}. */
final class CheckOptions {
  static final Duration TIME_FOR_ALL_LINKS = Duration.ofHours(1);
  private static final Duration TIME_FOR_TRYING = Duration.ofMinutes(2);

  enum Detail {
    SUMMARY,
    FULL
  }

  @Option(
      names = "--links",
      paramLabel = "sample|all|none",
      description =
          "Which links to fetch. Default: a sample of up to 200; all for a folder, a baseline,"
              + " --min-coverage and --improve.")
  private @Nullable LinkMode links;

  @Option(
      names = "--ignore",
      paramLabel = "RULE[:URL-GLOB]",
      description = "Leave these findings out of the report and the score. Repeatable.")
  private List<String> ignored = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "Pages that the file need not lead to, such as '/internal/*'. Repeatable.")
  private List<String> excluded = new ArrayList<>();

  @Option(
      names = "--header",
      paramLabel = "'NAME: VALUE'",
      description = "Send this header to the named origin alone. Repeatable.")
  private List<String> headers = new ArrayList<>();

  @Option(
      names = "--browser",
      paramLabel = "auto|always|never",
      description = "When to load the page in Chromium. Default: auto.")
  private BrowserMode browser = BrowserMode.AUTO;

  @Option(
      names = "--detail",
      paramLabel = "summary|full",
      description = "With full, the JSON holds the parsed file.")
  private Detail detail = Detail.SUMMARY;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time for each input. Default: 25, or an hour for all links.")
  private @Nullable Integer timeout;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description =
          "The encoding of an llms.txt that is not Unicode, such as windows-1250. --fix then"
              + " writes UTF-8.")
  private @Nullable String encoding;

  boolean hasHeaders() {
    return !headers.isEmpty();
  }

  /** {@code usual} is the choice of links where no flag makes one. */
  Options options(LinkMode usual, boolean isTrying) {
    Map<String, String> extra = new HashMap<>();
    for (String header : headers) {
      String[] parts = header.split(":", 2);
      if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
        throw new InvalidInputException(
            "option-invalid", "--header must have the form 'Name: value', in quotes.");
      }
      extra.put(parts[0].strip(), parts[1].strip());
    }
    LinkMode mode = requireNonNullElse(links, usual);
    Duration time =
        timeout != null
            ? Duration.ofSeconds(timeout)
            : mode == LinkMode.ALL
                ? TIME_FOR_ALL_LINKS
                : isTrying ? TIME_FOR_TRYING : Limits.VALIDATION_TIME;
    return Options.DEFAULTS
        .links(mode)
        .browser(browser)
        .ignored(ignored)
        .excluded(excluded)
        .headers(extra)
        .fullDetail(detail == Detail.FULL)
        .time(time)
        .encoding(encoding == null ? null : charset(encoding))
        .fresh(true);
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException(
          "option-invalid",
          "--encoding does not know "
              + Texts.quote(name)
              + ". Give a name such as windows-1252 (Western), windows-1250 (Central European),"
              + " windows-1251 (Cyrillic), MacRoman or Shift_JIS.");
    }
  }
}

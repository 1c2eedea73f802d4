package llmstxt.validator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.webmcp.gather.Scripts;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.render.MarkdownReport;
import llmstxt.validator.internal.render.SarifReport;
import llmstxt.validator.internal.render.TextReport;
import llmstxt.validator.internal.text.ContentType;
import llmstxt.validator.report.Report;

/**
 * A Jazzer target; see docs/development.md. The first byte chooses where a site serves the rest. A
 * part between two bytes of value 1 is repeated up to a real page's size. Time or memory out of
 * proportion is a finding, as a crash is. What it finds becomes an ordinary test.
 */
public final class Fuzz {
  private static final String URL = Table.SITE + "/docs/llms.txt";
  private static final int SIZE = 60_000;

  /** Instrumented, a sound check of that size takes a tenth of these. */
  private static final Duration TIME = Duration.ofMillis(2500);

  private static final long HEAP_BYTES = 200L << 20;

  private Fuzz() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String[] parts = new String(input, ISO_8859_1).split("\1", 3);
    String text =
        parts.length < 3 || parts[1].isEmpty()
            ? String.join("", parts)
            : parts[0] + parts[1].repeat(SIZE / parts[1].length()) + parts[2];
    if (text.isEmpty()) {
      return;
    }
    List<java.lang.management.MemoryPoolMXBean> pools =
        java.lang.management.ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Tenured Gen"))
            .toList();
    pools.forEach(java.lang.management.MemoryPoolMXBean::resetPeakUsage);
    long before = pools.stream().mapToLong(pool -> pool.getUsage().getUsed()).sum();
    Deadline deadline = Deadline.after(TIME);
    run(text.charAt(0), text.substring(1).getBytes(ISO_8859_1));
    assertThat(deadline.hasPassed() && parts.length == 3).as("It took too long").isFalse();
    assertThat(pools.stream().mapToLong(pool -> pool.getPeakUsage().getUsed()).sum() - before)
        .as("The heap that it held")
        .isLessThan(HEAP_BYTES);
  }

  static void run(char kind, byte[] bytes) {
    String text = new String(bytes, UTF_8);
    switch (kind) {
      case 'u' -> address(text);
      case 's' -> Scripts.read(text);
      case 'h' ->
          site(
              new Table()
                  .withDocs()
                  .html("/", text)
                  .html("/page", text)
                  .file("/llms.txt", "/page#part"));
      case 'm' ->
          site(
              new Table()
                  .withDocs()
                  .text("/a.md", text)
                  .text("/llms-full.txt", text)
                  .file("/llms.txt", "/a.md#part"));
      case 'r' -> site(new Table().withDocs().text("/robots.txt", text).text("/sitemap.xml", text));
      default -> draft(bytes);
    }
  }

  private static void site(Table site) {
    assertThat(site.check("/", Options.DEFAULTS.improve(true)).score()).isNotNull();
  }

  private static void address(String text) {
    IpLiteral.parse(text);
    ContentType.parse(text).charset();
    try {
      assertThat(Urls.isLlmsFile(Target.parse(text).nearestFile())).isTrue();
    } catch (InvalidInputException e) {
      assertThat(e.getMessage()).doesNotContain("\033", "\n");
    }
  }

  static void draft(byte[] bytes) {
    Validator validator = new Validator(Checks.environment());
    Options options = Options.DEFAULTS.links(LinkMode.NONE).fullDetail(true).improve(true);
    Report report = validator.validateDraft(bytes, URL, options);
    assertThat(
            TextReport.render(report, "a", name -> name, false)
                + MarkdownReport.render(report, "a")
                + new SarifReport().add(report, "a").render())
        .doesNotContain("\033");
    if (report.fixed() != null) {
      Report after = validator.validateDraft(report.fixed().getBytes(UTF_8), URL, options);
      assertThat(after.score()).isGreaterThanOrEqualTo(report.score());
      assertThat(after.fixed()).isNull();
    }
  }
}

package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.judge.Judge;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.evidence.Search;
import llmstxt.validator.internal.layers.llmstxt.gather.FileReader;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Ignored;
import llmstxt.validator.report.Layer;
import okhttp3.HttpUrl;

/** Decoding, parsing, every rule, the score and the report, with no link fetched. */
final class RulesBenchmark {
  private static final org.commonmark.parser.Parser PARSER =
      org.commonmark.parser.Parser.builder().build();

  private RulesBenchmark() {}

  static void run() throws Exception {
    String large = file(5_000_000, ": ");
    byte[] bytes = large.getBytes(UTF_8);
    double[] times =
        Benchmarks.medians(
            15,
            15,
            () -> judge(bytes),
            () -> assertThat(PARSER.parse(large).getFirstChild()).isNotNull());
    Benchmarks.print(
        "Every rule on a 5 MB file",
        "commonmark-java's parse alone",
        times[0],
        times[1],
        "ms",
        "at most 3");
    scale("links", ": ");
    scale("links, each with a finding", " - ");
  }

  private static void scale(String what, String separator) throws Exception {
    byte[] small = file(200_000, separator).getBytes(UTF_8);
    byte[] large = file(2_000_000, separator).getBytes(UTF_8);
    // Ten small runs in a row, so that neither side has the processor's caches to itself.
    double[] times =
        Benchmarks.medians(
            15, 21, () -> judge(large), () -> IntStream.range(0, 10).forEach(i -> judge(small)));
    Benchmarks.print(
        "2 MB of " + what + ": time",
        "200 KB",
        times[0] * 1000,
        times[1] * 100,
        "µs",
        "at most 12");
    Benchmarks.print(
        "2 MB of " + what + ": memory allocated",
        "200 KB",
        allocated(large),
        allocated(small),
        "KB",
        "at most 12");
  }

  private static double allocated(byte[] file) {
    var threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    // Judging is on a worker thread, which a first run starts.
    judge(file);
    long[] all = threads.getAllThreadIds();
    long[] before = threads.getThreadAllocatedBytes(all);
    judge(file);
    long[] after = threads.getThreadAllocatedBytes(all);
    return IntStream.range(0, all.length).mapToLong(i -> Math.max(0, after[i] - before[i])).sum()
        / 1024.0;
  }

  private static void judge(byte[] file) {
    Evidence evidence =
        new Evidence(
            null,
            Map.of(
                Layer.LLMS_TXT,
                new LlmsTxtEvidence(
                    Search.NONE,
                    FileReader.draft(file, HttpUrl.get("https://docs.tide.test/llms.txt"), null),
                    "",
                    LinkMode.NONE)));
    assertThat(
            new Judge(
                    new View(
                        new Ignored(List.of(), Set.of()),
                        Gate.DEFAULT,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        Deadline.after(Limits.VALIDATION_TIME)))
                .report(evidence, Instant.EPOCH, false)
                .llmsTxt()
                .conforms())
        .isTrue();
  }

  /** Sections of 100 described links, in lines of about 160 bytes, as documentation sites have. */
  private static String file(int size, String separator) {
    StringBuilder text = new StringBuilder("# Tide\n\n> Tide tables.\n");
    for (int i = 0; text.length() < size; i++) {
      text.append(i % 100 == 0 ? "\n## Section " + i + "\n\n" : "")
          .append("- [Harbour number ")
          .append(i)
          .append("](https://docs.tide.test/harbours/north-coast/")
          .append(i)
          .append(".md)")
          .append(separator)
          .append(
              "Tide table, gauge readings and notes on the approach for this harbour, by month.\n");
    }
    return text.toString();
  }
}

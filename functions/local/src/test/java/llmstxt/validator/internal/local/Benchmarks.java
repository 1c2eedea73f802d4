package llmstxt.validator.internal.local;

import com.sun.net.httpserver.HttpHandler;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;

/**
 * Prints the figures of docs/performance.md. Each is a ratio of two things measured in this run.
 */
public final class Benchmarks {
  /** Something to time. */
  interface Work {
    void run() throws Exception;
  }

  private Benchmarks() {}

  /**
   * The argument is "all", or some of links, peers, pages, command, compare, afdocs, rules, cache
   * and start.
   */
  public static void main(String[] arguments) throws Exception {
    Predicate<String> wanted = name -> arguments[0].equals("all") || arguments[0].contains(name);
    System.out.println("| Work | Beside | Measured | Ratio | Target |\n|---|---|---|---|---|");
    if (wanted.test("links") || wanted.test("peers")) {
      LinkBenchmark.run(wanted.test("peers"));
    }
    if (wanted.test("pages")) {
      RealPageBenchmark.run();
    }
    if (wanted.test("command")) {
      CommandBenchmark.run(wanted.test("peers"));
    }
    if (wanted.test("compare")) {
      ComparisonBenchmark.run(wanted.test("peers") || wanted.test("afdocs"));
    }
    if (wanted.test("rules")) {
      RulesBenchmark.run();
    }
    if (wanted.test("cache")) {
      CacheBenchmark.run();
    }
    if (wanted.test("start")) {
      ColdStartBenchmark.run();
    }
  }

  /** Each work's median in milliseconds. They take turns, so that noise falls on all alike. */
  static double[] medians(int warmUps, int runs, Work... works) throws Exception {
    double[][] times = new double[works.length][runs];
    for (int run = -warmUps; run < runs; run++) {
      for (int i = 0; i < works.length; i++) {
        System.gc();
        long start = System.nanoTime();
        works[i].run();
        times[i][Math.max(0, run)] = (System.nanoTime() - start) / 1e6;
      }
    }
    return Stream.of(times).mapToDouble(Benchmarks::median).toArray();
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  static void print(
      String work, String beside, double first, double second, String unit, String target) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %,.0f and %,.0f %s | %.2f | %s |%n",
        work,
        beside,
        first,
        second,
        unit,
        first / second,
        target);
  }

  /**
   * A faultless site whose every answer takes {@link LinkBenchmark#LATENCY}, with pages of 8 KB.
   */
  static Site slowSite(int links) {
    Site site = new Site();
    BiConsumer<String, HttpHandler> slow =
        (path, handler) -> site.on(path, Site.after(LinkBenchmark.LATENCY, handler));
    slow.accept("*", Site.reply(404, Site.TEXT, "Not found"));
    slow.accept("/", Site.reply(200, Site.HTML, Site.page("Tide", "")));
    slow.accept(
        "/llms.txt",
        Site.reply(
            200,
            Site.TEXT,
            Site.fileOf(IntStream.range(0, links).mapToObj(i -> site.url("/p" + i + ".md")))));
    IntStream.range(0, links)
        .forEach(
            i ->
                slow.accept(
                    "/p" + i + ".md",
                    Site.reply(
                        200,
                        Site.MARKDOWN,
                        "# Page " + i + "\n\n" + ("Words of page " + i + ".\n").repeat(420))));
    return site;
  }
}

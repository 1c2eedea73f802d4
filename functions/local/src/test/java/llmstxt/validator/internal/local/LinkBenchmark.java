package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;

/** Link checks against the limit that latency sets, and against other checkers. */
final class LinkBenchmark {
  static final Duration LATENCY = Duration.ofMillis(50);

  private LinkBenchmark() {}

  static void run(boolean withPeers) throws Exception {
    try (Served served = new Served(Files.createTempDirectory(Path.of("target"), "bench"));
        Site small = Benchmarks.slowSite(200);
        Site large = Benchmarks.slowSite(1000)) {
      Benchmarks.medians(3, 1, ours(served, large, 1000));
      String lychee = withPeers ? Programs.require("lychee").toString() : "true";
      Benchmarks.Work matched =
          peer(
              lychee,
              "--no-progress",
              "--host-concurrency",
              "16",
              "--host-request-interval",
              "0s",
              "--default-extension",
              "md",
              large.url("/llms.txt"));
      double[] times =
          Benchmarks.medians(1, 5, ours(served, small, 200), ours(served, large, 1000), matched);
      double perLink = (double) LATENCY.toMillis() / Limits.REQUESTS_AT_ONCE_PER_HOST;
      Benchmarks.print(
          "1,000 links",
          "The limit: needed requests × latency ÷ connections",
          times[1],
          neededRequests(large) * perLink,
          "ms",
          "at most 1.15");
      Benchmarks.print(
          "The three-layer report of 200 links",
          "The same limit",
          times[0],
          neededRequests(small) * perLink,
          "ms",
          "at most 1.4");
      onThePage(served, perLink);
      if (withPeers) {
        Benchmarks.print(
            "1,000 links",
            "lychee at 16 connections, unpaced",
            times[1],
            times[2],
            "ms",
            "at most 1.05");
        double[] paced =
            Benchmarks.medians(
                0,
                1,
                peer(lychee, "--no-progress", small.url("/llms.txt")),
                peer(
                    Programs.require("afdocs").toString(),
                    "check",
                    small.url("/"),
                    "--checks",
                    "llms-txt-exists,llms-txt-links-resolve",
                    "--max-links",
                    "200"));
        Benchmarks.print(
            "lychee at its defaults, 200 links",
            "Our report",
            paced[0],
            times[0],
            "ms",
            "at least 10");
        Benchmarks.print(
            "afdocs, 200 links", "Our report", paced[1], times[0], "ms", "at least 10");
      }
    }
  }

  /** One for each link, and those that look for a page's other form. */
  private static long neededRequests(Site site) {
    return site.requests().stream()
        .filter(request -> request.startsWith("GET /p"))
        .distinct()
        .count();
  }

  private static void onThePage(Served served, double perLink) throws Exception {
    try (Site site = Benchmarks.slowSite(5000)) {
      ProcessBuilder node =
          new ProcessBuilder(Programs.node().toString(), "src/test/js/all-links-benchmark.js");
      node.environment()
          .putAll(
              Map.of(
                  "BASE",
                  served.url(),
                  "SITE",
                  site.url("/"),
                  "CHROMIUM",
                  Programs.require("chromium").toString()));
      String[] figures = Programs.run(node).output().strip().split(" ", 2);
      Benchmarks.print(
          "5,000 links on the page, in parts; its longest task took " + figures[1] + " ms",
          "The same limit",
          Double.parseDouble(figures[0]),
          neededRequests(site) * perLink,
          "ms",
          "none");
    }
  }

  private static Benchmarks.Work ours(Served served, Site site, int links) {
    return () -> {
      try (InputStream answer =
          URI.create(served.url() + "/api/validate?fresh=true&links=all&url=" + site.url("/"))
              .toURL()
              .openStream()) {
        assertThat(Json.parse(answer.readAllBytes()).at("/llmsTxt/links/ok").asInt())
            .isEqualTo(links);
      }
    };
  }

  /** A peer that checked nothing would look fast, so its count of links is checked too. */
  private static Benchmarks.Work peer(String... command) {
    return () -> {
      Programs.Result result = Programs.run(new ProcessBuilder(command));
      assertThat(
              command[0].equals("true")
                  || result.output().matches("(?s).*\\b(200|1000) (OK|same-origin).*"))
          .as(result.output())
          .isTrue();
    };
  }
}

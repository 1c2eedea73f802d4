package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import llmstxt.validator.testkit.Tripwire;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case ends with a report that names the cause. The time-out only catches a hang. */
@org.junit.jupiter.api.Timeout(300)
@org.junit.jupiter.api.parallel.Isolated("It counts sockets, and fills the heap")
class HostileSitesTest {
  private static final Options BRIEF = Options.DEFAULTS.time(Duration.ofSeconds(1));

  @AutoClose private final Site site = new Site().withDocs();
  @AutoClose private final Tripwire forbidden = new Tripwire();
  private final TestClock clock = new TestClock();
  private final Validator validator =
      new Validator(Checks.environment().with(Checks.monotonic(clock)));

  @AfterEach
  void theNextRequestIsServedNormally() throws IOException {
    try (Site next = new Site().withDocs()) {
      assertThat(validator.validate(next.url("/"), Options.DEFAULTS.fresh(true)).score())
          .isEqualTo(100);
    }
    assertThat(forbidden.hits()).isZero();
  }

  private Report check(Options options) {
    return validator.validate(site.url("/"), options);
  }

  private static HttpHandler stream(String piece, Duration gap) {
    return exchange -> {
      exchange.getResponseHeaders().set("Content-Type", Site.TEXT);
      exchange.sendResponseHeaders(200, 0);
      while (true) {
        exchange.getResponseBody().write(piece.getBytes(UTF_8));
        exchange.getResponseBody().flush();
        Site.pause(gap);
      }
    };
  }

  static Stream<Arguments> answers() {
    HttpHandler reset =
        exchange -> {
          exchange.sendResponseHeaders(200, 1000);
          exchange.getResponseBody().write("# Tide".getBytes(UTF_8));
          exchange.getResponseBody().flush();
        };
    return Stream.of(
        Arguments.of(Site.silent(), "timed-out"),
        Arguments.of(stream("x", Duration.ofMillis(100)), "timed-out"),
        Arguments.of(reset, "connection-failed"),
        Arguments.of(
            Site.reply(200, Site.TEXT, Site.FILE, "X-Pad", "x".repeat(2_000_000)),
            "connection-failed"),
        Arguments.of(
            Site.reply(200, Site.TEXT, Site.FILE, "Content-Encoding", "gzip"), "connection-failed"),
        Arguments.of(
            Site.reply(200, Site.TEXT, Site.FILE, "Content-Encoding", "br"), "unreadable-body"));
  }

  @ParameterizedTest
  @MethodSource("answers")
  void anAnswerThatNeverArrivesWholeIsUnknown(HttpHandler answer, String reason) {
    site.on("/llms.txt", answer);
    assertThat(check(BRIEF).llmsTxt())
        .extracting(LlmsTxt::status, LlmsTxt::reason)
        .containsExactly(Status.UNKNOWN, reason);
  }

  @Test
  void anEndlessFileIsReadUpToTheLimit() {
    site.on(
        "/llms.txt", stream(Site.FILE + "Words and more words.\n".repeat(10_000), Duration.ZERO));
    Report report = check(Options.DEFAULTS);
    assertThat(Checks.rules(report)).contains("file-too-large");
    assertThat(report.llmsTxt().bytes()).isLessThanOrEqualTo(Limits.FILE_BYTES);
  }

  @Test
  void compressionBombs() throws IOException {
    ByteArrayOutputStream bomb = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bomb)) {
      out.write(Site.FILE.getBytes(UTF_8));
      byte[] filler = "a".repeat(1 << 20).getBytes(UTF_8);
      for (int i = 0; i < (Checks.FULL ? 600 : 20); i++) {
        out.write(filler);
      }
    }
    Stream.of("/llms.txt", "/", "/api.md", "/robots.txt", "/.well-known/agent-card.json")
        .forEach(
            path ->
                site.on(
                    path,
                    Site.reply(200, Site.TEXT, bomb.toByteArray(), "Content-Encoding", "gzip")));
    site.on("/sitemap.xml", Site.reply(200, "application/gzip", bomb.toByteArray()));
    assertThat(Checks.rules(check(Options.DEFAULTS))).contains("file-too-large", "link-large");
  }

  @Test
  void aLookUpThatHangs() {
    CompletableFuture<List<InetAddress>> never = new CompletableFuture<>();
    Report report =
        new Validator(
                Checks.environment().with(Checks.NETWORK.with((Resolver) host -> never.join())))
            .validate("tide.test", BRIEF);
    never.complete(List.of());
    assertThat(report).extracting(Report::score, Report::complete).containsExactly(null, false);
  }

  @Test
  @Tag("full")
  void aHundredThousandLinks() {
    site.text(
        "/llms.txt",
        Site.fileOf(IntStream.range(0, 100_000).mapToObj(i -> "/section/page-" + i + ".md")));
    Report report = check(Options.DEFAULTS.links(LinkMode.ALL).fullDetail(true).fix(true));
    assertThat(report.llmsTxt().links().total()).isEqualTo(100_000);
    assertThat(report.complete()).isFalse();
    assertThat(site.requests().size()).isBetween(Limits.REQUESTS / 2, Limits.REQUESTS);
  }

  @Test
  @Tag("full")
  void fiveThousandHostsNeedFewSocketsAndThreads() {
    var system =
        (com.sun.management.UnixOperatingSystemMXBean)
            java.lang.management.ManagementFactory.getOperatingSystemMXBean();
    AtomicLong sockets = new AtomicLong();
    AtomicInteger threads = new AtomicInteger();
    site.on(
        "/page",
        exchange -> {
          sockets.accumulateAndGet(system.getOpenFileDescriptorCount(), Math::max);
          threads.accumulateAndGet(Thread.activeCount(), Math::max);
          Site.reply(200, Site.MARKDOWN, "# Page").handle(exchange);
        });
    site.text(
        "/llms.txt",
        Site.fileOf(
            IntStream.range(0, 5000)
                .mapToObj(i -> "http://h" + i + ".test:" + site.port() + "/page")));
    assertThat(check(Options.DEFAULTS.links(LinkMode.ALL)).llmsTxt().links())
        .isEqualTo(new LinkCounts(5000, 5000, 0, 0, 0));
    // The site's own ends of the sockets are in this process too.
    assertThat(sockets.get()).isBetween(1L, 1024L);
    assertThat(threads.get()).isLessThan(1024);
  }

  @Tag("full")
  @Test
  void pagesThatArriveFasterThanTheyCanBeParsed() {
    HttpHandler page =
        Site.reply(200, Site.HTML, "<!doctype html>" + "<b><i><p></b>x".repeat(36_000));
    // Time runs out at a request that can only follow a parsed page. No later page may be parsed.
    int last = Limits.REQUESTS_AT_ONCE + 2;
    AtomicInteger served = new AtomicInteger();
    HttpHandler counted =
        exchange -> {
          if (served.incrementAndGet() == last) {
            clock.advance(Limits.VALIDATION_TIME.minus(Limits.JUDGING_TIME));
          }
          page.handle(exchange);
        };
    IntStream.range(0, 2000).forEach(i -> site.on("/p" + i, counted));
    site.text("/llms.txt", Site.fileOf(IntStream.range(0, 2000).mapToObj(i -> "/p" + i)));
    Report report = check(Options.DEFAULTS.links(LinkMode.ALL));
    assertThat(report.incomplete()).containsIgnoringCase("time ran out");
    int parsed = report.llmsTxt().links().ok();
    assertThat(parsed).isBetween(1, last - 1);
    assertThat(report.llmsTxt().links())
        .isEqualTo(new LinkCounts(2000, parsed, 0, 0, 2000 - parsed));
  }

  @Test
  void robotsSitemapsAndCardsThatArePathological() {
    site.text(
            "/llms.txt",
            Site.fileOf(
                IntStream.range(0, Checks.FULL ? 20_000 : 200)
                    .mapToObj(i -> "/" + "a".repeat(100) + i)))
        .text(
            "/robots.txt",
            "User-agent: *\n"
                + IntStream.range(0, 20_000)
                    .mapToObj(i -> "Disallow: /*a*a*a*a*b" + i + "\n")
                    .collect(joining()))
        .on(
            "/sitemap.xml",
            Site.reply(
                200,
                "text/xml",
                "<?xml version='1.0'?><!DOCTYPE urlset SYSTEM '"
                    + forbidden.url("/dtd")
                    + "' [<!ENTITY x SYSTEM '"
                    + forbidden.url("/entity")
                    + "'><!ENTITY a 'aaaaaaaaaa'><!ENTITY b"
                    + " '&a;&a;&a;&a;'>]><urlset><url><loc>&x;&b;</loc></url></urlset>"))
        .on(
            "/.well-known/agent-card.json",
            Site.reply(200, "application/json", "{\"a\":".repeat(40_000)));
    Report report = check(Options.DEFAULTS);
    assertThat(report.llmsTxt().coverage().sitemapPages()).isZero();
    assertThat(report.a2a().reason()).isEqualTo("card-invalid");
  }

  @Test
  void nothingThatASiteNamesLeadsToAForbiddenAddress() {
    String away = "http://0x7f.2:" + forbidden.port();
    site.html(
            "/",
            Site.page(
                "Tide",
                "<link rel=describedby href="
                    + away
                    + "/llms.txt><script src="
                    + away
                    + "/a.js></script>"))
        .text(
            "/llms.txt",
            Site.fileOf(
                Stream.of(
                    away + "/a",
                    "http://forbidden.test:" + forbidden.port() + "/b",
                    "/c",
                    "/page")))
        .html(
            "/page",
            Site.page("Page", "<link rel=alternate type=text/markdown href=" + away + "/page.md>"))
        .redirect("/c", 307, away)
        .redirect("/robots.txt", 302, away)
        .redirect("/sitemap.xml", 302, away)
        .on(
            "/.well-known/agent-card.json",
            Site.reply(200, "application/json", "{\"url\": \"" + away + "\"}"));
    Report report = check(Options.DEFAULTS);
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(4, 1, 3, 0, 0));
    assertThat(report.a2a().reason()).isEqualTo("endpoint-forbidden-address");
  }
}

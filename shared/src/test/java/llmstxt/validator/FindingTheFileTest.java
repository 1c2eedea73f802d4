package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.LinkCounts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FindingTheFileTest {
  @AutoClose private final Site site = new Site().withDocs();

  @Test
  void aSoundSiteGets100AndNoFinding() {
    Report report = Checks.check(site);
    assertThat(report.score()).isEqualTo(100);
    assertThat(report.findings()).isEmpty();
    assertThat(report.complete()).isTrue();
    assertThat(report.llmsTxt().links()).isEqualTo(new LinkCounts(2, 2, 0, 0, 0));
    assertThat(site.requests()).allMatch(request -> request.startsWith("GET "));
  }

  static Stream<Arguments> obstacles() {
    return Stream.of(
        Arguments.of(
            Site.reply(404, Site.HTML, Site.page("Gone", "")),
            Status.ABSENT,
            "not-found",
            "file-missing"),
        Arguments.of(
            Site.reply(200, Site.TEXT, "404: Not Found"),
            Status.ABSENT,
            "soft-404",
            "file-missing"),
        Arguments.of(
            Site.reply(200, Site.TEXT, "\uFEFF<!-- app -->\n" + Site.page("App", "")),
            Status.ABSENT,
            "page-instead",
            "file-is-page"),
        Arguments.of(
            Site.reply(200, Site.HTML, "<div id=app></div><script src=a.js></script>"),
            Status.ABSENT,
            "page-instead",
            "file-is-page"),
        Arguments.of(
            Site.reply(200, Site.TEXT, "{\"ok\": true}"),
            Status.ABSENT,
            "not-text",
            "file-not-text"),
        Arguments.of(
            Site.reply(200, Site.TEXT, new byte[] {(byte) 0x89, 'P', 'N', 'G', 0, 0, 1, 2, 3}),
            Status.ABSENT,
            "not-text",
            "file-not-text"),
        Arguments.of(Site.reply(403, Site.TEXT, ""), Status.UNKNOWN, "blocked", "file-blocked"),
        Arguments.of(
            Site.reply(200, Site.HTML, Site.page("Just a moment...", "")),
            Status.UNKNOWN,
            "challenge",
            "file-blocked"),
        Arguments.of(
            Site.reply(404, Site.HTML, "", "cf-mitigated", "challenge"),
            Status.UNKNOWN,
            "challenge",
            "file-blocked"),
        Arguments.of(Site.reply(401, Site.TEXT, ""), Status.UNKNOWN, "login", "file-behind-login"),
        Arguments.of(
            Site.reply(302, Site.TEXT, "", "Location", "/login"),
            Status.UNKNOWN,
            "login",
            "file-behind-login"),
        Arguments.of(
            Site.reply(502, Site.TEXT, ""), Status.UNKNOWN, "server-error", "file-server-error"),
        Arguments.of(
            Site.reply(308, Site.TEXT, "", "Location", "/llms.txt"),
            Status.UNKNOWN,
            "redirect-loop",
            "file-bad-redirect"),
        Arguments.of(
            Site.reply(302, Site.TEXT, "", "Location", "http://nowhere.invalid/"),
            Status.UNKNOWN,
            "no-such-host",
            "file-unreachable"),
        Arguments.of(Site.silent(), Status.UNKNOWN, "timed-out", "file-timed-out"));
  }

  @ParameterizedTest
  @MethodSource("obstacles")
  void tellsEachObstacleApart(HttpHandler answer, Status status, String reason, String rule) {
    site.on("/llms.txt", answer).html("/login", Site.page("Welcome", ""));
    Report report =
        Checks.check(
            site.url("/"),
            Options.DEFAULTS.time(Duration.ofSeconds(reason.equals("timed-out") ? 1 : 20)));
    assertThat(List.of(report.llmsTxt().status(), report.llmsTxt().reason()))
        .containsExactly(status, reason);
    assertThat(Checks.rules(report)).containsExactly(rule);
    assertThat(report.score()).isEqualTo(status == Status.ABSENT ? Integer.valueOf(0) : null);
  }

  @ParameterizedTest
  @CsvSource({
    "/docs/v2/start/a.html,/docs/v2/llms.txt",
    "/docs/v1/a.html,/docs/llms.txt",
    "/docs,/docs/llms.txt",
    "/blog/a,/llms.txt",
    "/docs/a/b/c/d/e/f/g/h/i,/docs/llms.txt",
    "//x//y,/llms.txt"
  })
  void theMostSpecificFileWins(String page, String file) {
    site.text("/docs/llms.txt", Site.FILE)
        .text("/docs/v2/llms.txt", Site.FILE)
        .status("/blog/llms.txt", 403);
    assertThat(Checks.check(site.url(page), Options.DEFAULTS).llmsTxt().url())
        .isEqualTo(site.url(file));
  }

  @Test
  void followsDescribedByInAHeader() {
    site.on(
            "/",
            Site.reply(
                200,
                Site.HTML,
                Site.page("Tide", ""),
                "Link",
                "</a.rdf>; rel=describedby, </meta/llms.txt>; rel=\"describedby\""))
        .text("/meta/llms.txt", Site.FILE);
    assertThat(Checks.check(site).llmsTxt().url()).isEqualTo(site.url("/meta/llms.txt"));
  }

  @Test
  void aDeadPointerIsAFindingAndTheRootFileStillCounts() {
    site.html("/", Site.page("Tide", "<link rel=describedby href=/old/llms.txt>"));
    assertThat(Checks.rules(Checks.check(site))).containsExactly("describedby-broken");
  }

  @Test
  void namesAFileElsewhereButStaysAbsent() {
    Report report = Checks.check(site.status("/llms.txt", 404).text("/docs/llms.txt", Site.FILE));
    assertThat(report.llmsTxt().status()).isEqualTo(Status.ABSENT);
    assertThat(Checks.finding(report, "file-elsewhere").url())
        .isEqualTo(site.url("/docs/llms.txt"));
  }

  @Test
  void triesHttpAfterHttps() {
    Report report = Checks.check("tide.test:" + site.port(), Options.DEFAULTS);
    assertThat(report.llmsTxt().url()).isEqualTo("http://tide.test:" + site.port() + "/llms.txt");
    assertThat(report.a2a().status()).isEqualTo(Status.ABSENT);
    assertThat(report.complete()).isTrue();
  }

  @Test
  void waitsLongerForAnAnswerThanForAConnection() {
    site.on(
        "/llms.txt",
        Site.after(Limits.CONNECT_TIME.plusMillis(300), Site.reply(200, Site.TEXT, Site.FILE)));
    assertThat(Checks.check(site).score()).isEqualTo(100);
  }

  @Test
  void refusesAnAddressThatIsNotPublic() {
    assertThatThrownBy(() -> Validator.create().validate(site.url("/"), Options.DEFAULTS))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining("not a public address");
    assertThat(site.requests()).isEmpty();
  }

  @Test
  void sendsHeadersToTheNamedOriginAlone() {
    List<String> seen = new CopyOnWriteArrayList<>();
    HttpHandler note =
        exchange -> {
          seen.add(exchange.getRequestURI() + " " + exchange.getRequestHeaders().getFirst("X-Key"));
          Site.reply(200, Site.MARKDOWN, "# Page").handle(exchange);
        };
    try (Site other = new Site().on("/away.md", note)) {
      site.on("/guide.md", note).redirect("/api.md", 302, other.url("/away.md"));
      Checks.check(site.url("/"), Options.DEFAULTS.headers(Map.of("X-Key", "secret")));
      assertThat(seen).containsExactlyInAnyOrder("/guide.md secret", "/away.md null");
    }
  }
}

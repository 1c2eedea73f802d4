package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CacheTest {
  private static final String FAULTY = Site.FILE.replace("): Every", ") - Every");

  private final Table site = new Table().withDocs();
  private final TestClock clock = new TestClock();
  private final Validator validator =
      new Validator(site.environment().with(clock).with(new MemoryStore(clock)));

  private Report check(Options options) {
    return check(Table.SITE, options);
  }

  private Report check(String address, Options options) {
    clock.advance(Duration.ofMillis(1));
    return validator.validate(address, options);
  }

  @Test
  void everyViewComesFromOneCheck() {
    site.text("/llms.txt", FAULTY);
    check(Options.DEFAULTS);
    for (Options view :
        List.of(
            Options.DEFAULTS,
            Options.DEFAULTS.fix(true),
            Options.DEFAULTS.fullDetail(true),
            Options.DEFAULTS.ignored(List.of("notes-without-colon")))) {
      int requests = site.requests().size();
      Report cached = check(view);
      assertThat(site.requests()).hasSize(requests);
      ObjectNode direct = Json.tree(site.check("/", view)).put("checkedAt", cached.checkedAt());
      assertThat(Json.tree(cached))
          .isEqualTo(direct.put("cached", true).put("self", cached.self()));
    }
  }

  @Test
  void anotherKindOfCheckIsNoHit() {
    check(Options.DEFAULTS);
    assertThat(
            Stream.of(
                    Options.DEFAULTS.fresh(true),
                    Options.DEFAULTS.links(LinkMode.NONE),
                    Options.DEFAULTS.browser(BrowserMode.NEVER),
                    Options.DEFAULTS.layers(Set.of()))
                .map(this::check))
        .noneMatch(Report::cached);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFreshCheckRefreshesEveryViewAndSpelling(boolean isRedirected) {
    String file = isRedirected ? "/docs/llms.txt" : "/llms.txt";
    site.redirect("/llms.txt", 301, file)
        .redirect("https://www.tide.test/llms.txt", 301, Table.SITE + file);
    List<String> spellings =
        List.of(
            "tide.test",
            "https://TIDE.test/llms.txt",
            "tide.test/guide.md",
            "www.tide.test",
            "tide.test" + file);
    for (String mender : spellings) {
      site.text(file, FAULTY);
      spellings.forEach(
          address ->
              assertThat(check(address, Options.DEFAULTS.fix(true).fresh(true)).fixed())
                  .isEqualTo(Site.FILE));
      site.text(file, FAULTY.replace("# Tide", "# Mended"));
      check(mender, Options.DEFAULTS.fresh(true));
      assertThat(spellings)
          .allSatisfy(
              address ->
                  assertThat(check(address, Options.DEFAULTS.fix(true)).fixed())
                      .startsWith("# Mended"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFileThatCameOrWentIsSeenByEverySpelling(boolean came) {
    Table.Row file = Table.reply(200, Site.TEXT, Site.FILE);
    Table.Row none = Table.reply(404, Site.TEXT, "");
    site.on("/llms.txt", came ? none : file);
    check("tide.test/guide.md", Options.DEFAULTS);
    site.on("/llms.txt", came ? file : none);
    check(Options.DEFAULTS.fresh(true));
    assertThat(check("tide.test/guide.md", Options.DEFAULTS).llmsTxt().status())
        .isEqualTo(came ? Status.PRESENT : Status.ABSENT);
  }

  /** Any mix of callers, each with a secret in its address, and a site that answers in any way. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void nothingOfOneCallersAddressReachesAnother(int seed) {
    Random random = new Random(seed);
    List<String> shapes =
        List.of(
            "/?token=@",
            "/llms.txt?token=@",
            "/@/export.json",
            "/card.json?token=@",
            "/docs/@/",
            "/guide.md?@",
            "/@/llms.txt");
    List<Table.Row> answers =
        List.of(
            Table.reply(500, Site.TEXT, ""),
            Table.reply(404, Site.TEXT, ""),
            Table.reply(301, Site.TEXT, "", "Location", "/llms.txt"),
            Table.reply(200, "application/json", "{\"name\": \"Tide\", \"skills\": []}"),
            Table.reply(200, Site.HTML, "<!doctype html><form toolname=a></form><iframe src=f>"),
            Table.reply(200, Site.TEXT, Site.FILE));
    Map<String, String> secrets = new HashMap<>(Map.of("/", "", "/llms.txt", ""));
    for (int i = 0; i < shapes.size(); i++) {
      String path = shapes.get(i).replace("@", "SECRET" + i);
      secrets.put(path, "SECRET" + i);
      site.on(path, answers.get(random.nextInt(answers.size())));
    }
    List<String> paths = secrets.keySet().stream().sorted().toList();
    int hits = 0;
    for (int call = 0; call < 50; call++) {
      String path = paths.get(random.nextInt(paths.size()));
      Options options = Options.DEFAULTS.fullDetail(true).source(true);
      Report report = check(Table.SITE + path, options.fresh(random.nextInt(10) == 0));
      hits += report.cached() ? 1 : 0;
      String json = Json.write(report);
      assertThat(secrets.get(path).isEmpty() ? json : json.replace(secrets.get(path), ""))
          .doesNotContain("SECRET");
      assertThat(report.layers()).isEqualTo(site.check(path, options).layers());
    }
    assertThat(hits).isPositive();
  }

  @Test
  void aFreshCheckOfAnotherSiteLeavesTheEntryAlone() {
    check(Options.DEFAULTS);
    check("https://other.test/", Options.DEFAULTS.fresh(true));
    assertThat(check(Options.DEFAULTS).cached()).isTrue();
  }

  @Test
  void pagesThatShareAFileKeepTheirOwnTools() {
    site.html("/app.html", "<!doctype html><form toolname=a tooldescription=b></form>");
    check("tide.test/app.html", Options.DEFAULTS);
    check(Options.DEFAULTS);
    Report app = check("tide.test/app.html", Options.DEFAULTS);
    assertThat(List.of(app.cached(), app.webmcp().status(), app.url()))
        .containsExactly(true, Status.DECLARED, Table.SITE + "/app.html");
    assertThat(check(Options.DEFAULTS).webmcp().status()).isEqualTo(Status.ABSENT);
  }

  @Test
  void ignoringHidesAFindingAndItsPointsButMendsNothing() {
    site.text("/llms.txt", Site.FILE.replace("# Tide\n", ""))
        .json("/.well-known/agent-card.json", "{}");
    Report report =
        check(Options.DEFAULTS.ignored(List.of("title-missing", "a2a-card-no-endpoint")));
    assertThat(Checks.rules(report)).doesNotContain("title-missing", "a2a-card-no-endpoint");
    assertThat(List.of(report.score(), report.llmsTxt().conforms(), report.a2a().status()))
        .containsExactly(100, false, Status.BROKEN);
  }

  @ParameterizedTest
  @CsvSource({"200,59,true", "200,60,false", "500,0,true", "500,1,false"})
  void whatIsUnknownIsKeptOnlyBriefly(int status, int minutes, boolean cached) {
    site.on("/llms.txt", Table.reply(status, Site.TEXT, Site.FILE));
    check(Options.DEFAULTS);
    clock.advance(Duration.ofMinutes(minutes));
    assertThat(check(Options.DEFAULTS).cached()).isEqualTo(cached);
  }

  @Test
  void aReportCutShortNeverAnswersACallerWithMoreTime() {
    Table.Row page =
        Table.reply(
            200, Site.HTML, Site.page("Tide", "<link rel=describedby href=/meta/llms.txt>"));
    Options hurried = Options.DEFAULTS.time(Duration.ofSeconds(1));
    site.text("/meta/llms.txt", Site.FILE).on("/", Table.SILENT);
    assertThat(check(hurried).complete()).isFalse();
    assertThat(check(hurried).cached()).isTrue();
    site.on("/", page);
    assertThat(Stream.of(Options.DEFAULTS, hurried).map(this::check))
        .extracting(Report::cached, Report::complete, report -> report.llmsTxt().url())
        .containsExactly(
            tuple(false, true, Table.SITE + "/meta/llms.txt"),
            tuple(true, true, Table.SITE + "/meta/llms.txt"));
  }

  @Test
  void aCheckWithCredentialsIsNeverStored() {
    check(Options.DEFAULTS.headers(Map.of("Authorization", "x")));
    assertThat(check(Options.DEFAULTS).cached()).isFalse();
  }

  @Test
  void aCheckThatIsResumedWithCredentialsIsNotStoredEither() {
    site.on("/api.md", Table.SILENT);
    String next = check(Options.DEFAULTS.links(LinkMode.ALL).time(Duration.ofSeconds(1))).next();
    site.withDocs();
    Report secret = validator.resume(next, Options.DEFAULTS.headers(Map.of("Authorization", "x")));
    assertThat(secret.llmsTxt().links().ok()).isEqualTo(2);
    assertThat(secret.self()).isNull();
    assertThat(validator.resume(next, Options.DEFAULTS).self()).isNotNull();
  }

  @Test
  void aProgramCanReadAReportBackWithJackson() throws IOException {
    Report report = site.status("/robots.txt", 500).status("/api.md", 404).check();
    assertThat(Json.read(Json.bytes(report), Report.class)).isEqualTo(report);
  }

  @Test
  void theMemoryStoreDropsWhatWasUsedLongestAgo() {
    Store store = new MemoryStore(clock);
    for (int i = 0; i < 100; i++) {
      store.put("k" + i, new byte[1 << 20], Instant.MAX);
      assertThat(store.get("k0")).isPresent();
    }
    assertThat(IntStream.range(0, 100).filter(i -> store.get("k" + i).isPresent()))
        .hasSize(31)
        .contains(0, 99);
  }
}

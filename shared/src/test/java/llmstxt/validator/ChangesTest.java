package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import llmstxt.validator.internal.store.GzippedJson;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Changes;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is new and what is mended, between two kept reports. */
class ChangesTest {
  private static final Options FULL = Options.DEFAULTS.fresh(true).fullDetail(true);

  private final Table site = new Table().withDocs();
  private final TestClock clock = new TestClock();
  private final Store store = new MemoryStore(clock);
  private final Validator validator = new Validator(site.environment().with(clock).with(store));

  private Report check() {
    return validator.validate(Table.SITE, FULL);
  }

  private Changes since(Report before) {
    return Validator.compare(validator.recall(before.self(), FULL), check()).changes();
  }

  private static List<String> named(List<Changes.Item> faults) {
    return faults.stream()
        .map(fault -> fault.rule() + " " + String.valueOf(fault.url()).replace(Table.SITE, ""))
        .toList();
  }

  @Test
  void aFaultIsNamedWithItsLinkAndLine() {
    site.status("/api.md", 404);
    Report before = check();
    site.withDocs().status("/guide.md", 404);
    Changes changes = since(before);
    assertThat(named(changes.mended())).containsExactly("link-broken /api.md");
    assertThat(named(changes.added())).containsExactly("link-broken /guide.md");
    assertThat(changes.added().get(0).line()).isEqualTo(7);
    assertThat(changes.summary()).isEqualTo("1 new fault, 1 fault mended.");
  }

  @ParameterizedTest
  @ValueSource(ints = {403, 404, 429, 503})
  void theFaultsOfAnIndexThatWasNotReadAreNeitherMendedNorNew(int status) {
    site.file("/llms.txt", "/guide.md", "/more/llms.txt")
        .file("/more/llms.txt", "/api.md", "/gone.md");
    Report before = check();
    site.status("/more/llms.txt", status);
    Changes blind = since(before);
    assertThat(blind.mended()).isEmpty();
    assertThat(named(blind.notSeen())).containsExactly("link-broken /gone.md");
    Report during = check();
    site.file("/more/llms.txt", "/api.md", "/gone.md");
    Changes back = since(during);
    assertThat(back.added()).isEmpty();
    assertThat(named(back.firstSeen())).containsExactly("link-broken /gone.md");
  }

  @Test
  void aLinkThatWasRemovedIsMendedThoughAnotherHasNoVerdict() {
    site.file("/llms.txt", "/guide.md", "/api.md", "/gone.md", "/closed.md")
        .status("/closed.md", 403);
    Report before = check();
    site.file("/llms.txt", "/guide.md", "/api.md", "/closed.md");
    assertThat(named(since(before).mended())).containsExactly("link-broken /gone.md");
  }

  @Test
  void linksThatOnlyEnteredTheSampleAreNotNew() {
    site.file(
        "/llms.txt", IntStream.range(0, 260).mapToObj(i -> "/" + i + ".md").toArray(String[]::new));
    Report sample = check();
    Report all = validator.validate(Table.SITE, FULL.links(LinkMode.ALL));
    Changes wider = Validator.compare(sample, all).changes();
    assertThat(List.of(wider.added().size(), wider.firstSeen().size())).containsExactly(0, 60);
    assertThat(Validator.compare(all, sample).changes().mended()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"404,''", "503,''", "200,''", "200,'{\"a\": 1}'"})
  void aFileThatIsGoneMendsNothing(int status, String body) {
    site.status("/api.md", 404);
    Report before = check();
    site.on("/llms.txt", Table.reply(status, Site.TEXT, body));
    assertThat(since(before).mended()).isEmpty();
  }

  @Test
  void aPageThatCouldNotBeComparedHasNotGotItsTextBack() {
    String text =
        "The tide rises twice in a day, and each table shows when it does so in one harbour. "
            .repeat(4);
    String page =
        "<!doctype html><title>Guide</title><main><h1>Guide</h1><p>"
            + text
            + "<p>Read down the column, from the top of the table.</main>";
    site.html("/guide", page)
        .text("/guide.md", "# Guide\n\nRead down the column, from the top of the table.\n");
    Report before = check();
    assertThat(Checks.rules(before)).contains("markdown-mostly-lost");
    site.text("/guide.md", "# Guide\n\n" + text);
    site.html(
        "/guide",
        page.replace(
            "</main>",
            "<p>Storm surges push water far above any predicted height, especially when strong"
                + " winds blow onshore during spring months.</main>"));
    assertThat(Checks.rules(check())).contains("markdown-incomplete");
    assertThat(since(before)).extracting(Changes::mended, Changes::added).containsOnly(List.of());
    site.status("/guide", 503);
    assertThat(named(since(before).notSeen())).containsExactly("markdown-mostly-lost /guide.md");
    site.html("/guide", page)
        .text(
            "/guide.md",
            "# Guide\n\n" + text + "\n\nRead down the column, from the top of the table.\n");
    assertThat(named(since(before).mended())).containsExactly("markdown-mostly-lost /guide.md");
  }

  @Test
  void aFaultThatGotWorseIsNotMended() {
    site.json("/.well-known/agent-card.json", "{'name': 'Tide'}").status("/api.md", 404);
    Report before = check();
    site.json("/.well-known/agent-card.json", "{'name':")
        .text("/api.md", "")
        .status("/guide.md", 403);
    Changes changes = since(before);
    assertThat(changes.mended()).isEmpty();
    assertThat(changes.notSeen()).isNotEmpty().allMatch(fault -> fault.layer() == Layer.A2A);
    assertThat(changes.summary()).startsWith("1 new fault. 1 more link gave no clear answer.");
  }

  @Test
  void aLayerThatComesIsAChange() {
    Report before = check();
    site.html("/", "<!doctype html><form toolname=a tooldescription=b></form>");
    assertThat(since(before).layers())
        .containsExactly(new Changes.LayerChange(Layer.WEBMCP, Status.ABSENT, Status.DECLARED));
  }

  @Test
  void aReportOfAnotherAddressIsRefused() {
    Report other = validator.validate("https://other.test/", FULL);
    assertThatThrownBy(() -> since(other)).hasMessageContaining("another address");
  }

  @Test
  void aReportLastsNinetyDaysInEveryView() {
    site.status("/api.md", 404);
    Report report = validator.validate(Table.SITE, Options.DEFAULTS);
    assertThat(validator.validate(Table.SITE, Options.DEFAULTS).self()).isEqualTo(report.self());
    assertThat(validator.recall(report.self(), Options.DEFAULTS.source(true)).source().text())
        .isEqualTo(Site.FILE);
    site.withDocs();
    check();
    clock.advance(Duration.ofDays(89));
    assertThat(Json.tree(validator.recall(report.self(), Options.DEFAULTS)))
        .isEqualTo(Json.tree(report).put("cached", true));
    assertThat(validator.recall(report.self(), FULL).llmsTxt().outline()).isNotNull();
    assertThatThrownBy(() -> validator.recall(report.self(), FULL.fix(true)))
        .hasMessageContaining("Check the site again");
    clock.advance(Duration.ofDays(1));
    assertThatThrownBy(() -> validator.recall(report.self(), FULL))
        .hasMessageContaining("over 90 days old");
  }

  @Test
  void aReportOfFormatOneAndOlderRulesOpensWholeAndIsNotCompared() throws IOException {
    JsonNode stored =
        Json.parse(getClass().getResourceAsStream("/kept-report-1.json").readAllBytes());
    String id = stored.at("/report/self").asText();
    store.put("kept/" + id, GzippedJson.pack(stored), Instant.MAX);
    Report old = validator.recall(id, FULL);
    assertThat(Json.parse(Json.bytes(old))).isEqualTo(stored.path("report"));
    Changes changes = since(old);
    assertThat(changes.mended()).isEmpty();
    assertThat(changes.summary()).startsWith("Our rules have changed");
  }
}

package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static llmstxt.validator.report.Decision.Result.FAILS;
import static llmstxt.validator.report.Decision.Result.PASSES;
import static llmstxt.validator.report.Decision.Result.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A check passes only if it saw what it set out to see, and no limit of ours passes for a fact. */
class DecisionTest {
  private static final Options ALL = Options.DEFAULTS.links(LinkMode.ALL);
  private final Table site = new Table().withDocs();

  private static String[] each(int count, String pattern) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).toArray(String[]::new);
  }

  /** A file of so many links, of which the first few answer with this status. */
  private Table withLinks(int count, int failing, int status) {
    for (int i = 0; i < count; i++) {
      site.on(
          "/p" + i + ".md",
          Table.reply(i < failing ? status : 200, Site.MARKDOWN, "# Page\n\nWords on " + i));
    }
    return site.file("/llms.txt", each(count, "/p%d.md"));
  }

  private static void assertUndecided(Report report, String reason) {
    assertThat(report.decision())
        .extracting(Decision::result, Decision::reason, Decision::cutShort)
        .containsExactly(UNDECIDED, reason, true);
    assertThat(report.incomplete()).isEqualTo(report.decision().message());
    assertThat(report.verdict()).startsWith("Too little could be checked");
  }

  @Test
  void aWholeCheckPassesAndOnlyThatIsPraisedWithoutReserve() {
    assertThat(site.check().verdict()).isEqualTo("The llms.txt is in good shape.");
    assertThat(site.check("/", Options.DEFAULTS.links(LinkMode.NONE)).verdict())
        .endsWith("Only its text was rated: no link was checked.");
    assertThat(List.of(withLinks(10, 2, 403).check(), withLinks(300, 0, 0).check()))
        .extracting(report -> report.decision().result(), Report::complete, Report::verdict)
        .containsOnly(
            tuple(PASSES, true, "As far as it was checked, the llms.txt is in good shape."));
  }

  @Test
  void aLimitOnRequestsLeavesItUndecidedEvenAtTheLeastScoreOf100() {
    AtomicInteger left = new AtomicInteger(40);
    Environment limited =
        withLinks(100, 0, 0)
            .environment()
            .limitedBy((host, amount) -> left.getAndAdd(-amount) > 0, () -> {});
    Gate gate = new Gate(100, 0, Gate.FailOn.ERROR, Set.of(Layer.LLMS_TXT), null);
    assertUndecided(new Validator(limited).validate(Table.SITE, ALL.gate(gate)), "host-limit");
  }

  @ParameterizedTest
  @CsvSource({"429,rate-limited", "500,links-unverified"})
  void aSiteThatFailsForMoreThanAFewLinksCutsItShort(int status, String reason) {
    assertUndecided(withLinks(12, 4, status).check(), reason);
  }

  @Test
  void linksThatRefuseUsMakeADeadOneNoDearer() {
    int open = withLinks(10, 1, 404).check().score();
    Report shut = withLinks(10, 10, 403).status("/p0.md", 404).check();
    assertThat(List.of(open, shut.score())).containsExactly(91, 91);
    assertThat(shut.decision())
        .isEqualTo(new Decision(FAILS, "link-broken", "A link is dead.", true));
    assertThat(shut.verdict()).isEqualTo("The llms.txt sends agents to at least 1 dead link.");
  }

  @Test
  void aScoreUnderTheLeastIsTheHeadline() {
    site.text("/llms.txt", Site.FILE.replace("): Every", ") - Every"));
    Gate gate = new Gate(100, 0, Gate.FailOn.ERROR, Set.of(Layer.LLMS_TXT), null);
    Report report = site.check("/", Options.DEFAULTS.gate(gate));
    assertThat(report.decision().result()).isEqualTo(FAILS);
    assertThat(report.verdict()).isEqualTo("The score of 98 is under the required 100.");
  }

  @Test
  void aDraftWhoseLinksCannotBeAskedIsUndecided() {
    assertUndecided(
        new Validator(site.environment())
            .validateDraft(Site.FILE.getBytes(UTF_8), null, Options.DEFAULTS),
        "links-relative");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SAMPLE", "ALL"})
  void theLastOfManyIndexesADeepOneAndALargeOneAreRead(LinkMode links) {
    String[] many = each(links == LinkMode.ALL ? 300 : 30, "/i%d/llms.txt");
    Stream.of(many).forEach(index -> site.file(index, "/guide.md"));
    site.file("/llms.txt", many)
        .file(many[0], "/a/llms.txt")
        .file("/a/llms.txt", "/b/llms.txt")
        .file("/b/llms.txt", "/deep.md")
        .text(
            many[1],
            Site.fileOf(Stream.of("/guide.md"))
                + ("- [Guide](/guide.md): " + "Long notes. ".repeat(12) + "\n").repeat(7000)
                + "- [Far](/far.md): The end\n")
        .file(many[many.length - 1], "/last.md");
    Report report = site.check("/", Options.DEFAULTS.links(links));
    assertThat(report.verdict()).isEqualTo("The llms.txt sends agents to 3 dead links.");
    assertThat(report.decision().cutShort()).isFalse();
  }

  @Test
  void anIndexPastALimitOrBehindAnErrorCutsItShort() {
    site.file("/llms.txt", "/guide.md", "/api.md", "/i0/llms.txt");
    for (int i = 0; i <= Limits.NESTED_DEPTH; i++) {
      site.file("/i" + i + "/llms.txt", "/i" + (i + 1) + "/llms.txt");
    }
    assertUndecided(site.check("/", ALL), "index-limit");
    assertUndecided(site.status("/i0/llms.txt", 500).check(), "server-error");
  }

  @ParameterizedTest
  @CsvSource({"/long.md,end,false", "/long.md,gone,true", "/long,end,false", "/long,gone,true"})
  void aFragmentIsLookedForInTheWholeOfALongPage(String page, String fragment, boolean isMissing) {
    String words = "Tide ".repeat(Limits.LINK_BYTES / 4);
    Report report =
        site.text("/long.md", "# Long\n\n" + words + "\n\n## End\n")
            .html("/long", "<h1>Long</h1><p>" + words + "<h2 id=end>End</h2>")
            .file("/llms.txt", page + "#" + fragment)
            .check();
    assertThat(Checks.rules(report).contains("link-anchor-missing")).isEqualTo(isMissing);
    assertThat(report.complete()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"end,true", "gone,false"})
  void aPageTooLargeToParseStillShowsItsIdsAndConvictsNone(String fragment, boolean isComplete) {
    Report report =
        site.html("/long", "<h1>Long</h1>" + "<p>a".repeat(70_000) + "<h2 id=end>End</h2>")
            .file("/llms.txt", "/long#" + fragment)
            .check();
    assertThat(Checks.rules(report)).doesNotContain("link-anchor-missing");
    assertThat(report.complete()).isEqualTo(isComplete);
  }

  @ParameterizedTest
  @CsvSource({"40,200,PRESENT,40", "101,200,UNKNOWN,0", "2,403,UNKNOWN,0", "2,404,PRESENT,1"})
  void aSitemapCountsOnlyIfAllOfItWasRead(int files, int lastStatus, Status status, int pages) {
    String[] maps = each(files, Table.SITE + "/map%d.txt");
    for (int i = 0; i < files; i++) {
      site.on(
          maps[i], Table.reply(i + 1 == files ? lastStatus : 200, Site.TEXT, Table.SITE + "/" + i));
    }
    site.text("/robots.txt", "Sitemap: " + String.join("\nSitemap: ", maps));
    assertThat(site.check().llmsTxt().coverage())
        .extracting(LlmsTxt.Coverage::sitemap, LlmsTxt.Coverage::sitemapPages)
        .containsExactly(status, pages);
  }

  @Test
  void anAgentIsNotBrokenWhileOneOfItsEndpointsWasNotTried() {
    String dead =
        String.join(
            ",",
            each(Limits.ENDPOINTS, "{'transport': 'JSONRPC', 'url': '" + Table.SITE + "/a%d'}"));
    site.json(
        "/.well-known/agent-card.json",
        "{'name': 'Tide', 'url': '"
            + Table.SITE
            + "/first', 'additionalInterfaces': ["
            + dead
            + "]}");
    assertThat(site.check().a2a().status()).isEqualTo(Status.UNKNOWN);
  }

  @Test
  void aFileIsNotAbsentWhileADirectoryWasNotAsked() {
    site.status("/llms.txt", 404);
    assertThat(
            Stream.of(Limits.FILE_CANDIDATES - 1, Limits.FILE_CANDIDATES)
                .map(
                    depth ->
                        site.check("/a".repeat(depth) + "/", Options.DEFAULTS).llmsTxt().status()))
        .containsExactly(Status.ABSENT, Status.UNKNOWN);
  }
}

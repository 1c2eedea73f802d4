package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.ForwardingTransport;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One crawl asks each address once, and one way pairs a page with its Markdown. */
class CrawlTest {
  private static final String TEXT =
      "There is one route for each harbour, with heights in metres. ".repeat(4);
  private final Table site = new Table().withDocs();

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void noAddressIsAskedTwiceInOneWay(int seed) {
    Table table = new FeatureSite(seed).table();
    Queue<String> sent = new ConcurrentLinkedQueue<>();
    Transport noting =
        new ForwardingTransport(table) {
          @Override
          public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
              throws IOException {
            return super.exchange(
                request,
                deadline,
                response -> {
                  // The target of a redirect or a stub is asked on behalf of its first address.
                  if (request.method().equals("GET")
                      && !request
                          .url()
                          .encodedPath()
                          .matches(".*(/real|/welcome|/api.md|/docs/llms.txt)")) {
                    sent.add(request.url() + " " + request.header("Accept"));
                  }
                  return reader.read(response);
                });
          }
        };
    new Validator(table.environment().with((Transport.Opener) deadline -> noting))
        .validate(Table.SITE, Options.DEFAULTS);
    assertThat(sent).hasSizeGreaterThan(15).doesNotHaveDuplicates();
  }

  @Test
  void aLinkAndTheSearchForTheSameFileShareARequest() {
    site.html("/page", Site.page("Page", ""))
        .text("/page.md", "# Page\n\n" + TEXT)
        .text("/llms-full.txt", "# Tide\n\nThe guide.\n\nThe API.")
        .file("/llms.txt", "/page", "/page.md", "/llms-full.txt")
        .check();
    assertThat(site.requests()).containsOnlyOnce("GET /page.md", "GET /llms-full.txt");
  }

  @ParameterizedTest
  @CsvSource({
    "/docs/a,/docs/a.md",
    "/docs/a,/docs/a.html.md",
    "/docs/a,/docs/a/index.md",
    "/docs/a.html,/docs/a.md",
    "/docs/a.html,/docs/a.html.md",
    "/docs/a/,/docs/a/index.md",
    "/docs/a.html,/docs/a.llms.md",
    "/docs/a/,/docs/a/index.llms.md",
    "/docs/a,/raw/docs/a.md",
    "/,/index.md"
  })
  void eachConventionLeadsFromThePageToItsMarkdown(String page, String markdown) {
    Report report =
        site.html(page, Site.page("A", ""))
            .text(markdown, "# A\n\n" + TEXT)
            .file("/llms.txt", page)
            .check();
    assertThat(Checks.finding(report, "markdown-unlinked").places().get(0).suggestion())
        .isEqualTo(Table.SITE + markdown);
  }

  @ParameterizedTest
  @CsvSource({
    "/a,/a.md",
    "/a.html,/a.md",
    "/a.html,/a.html.md",
    "/a/,/a/index.md",
    "/a.html,/a.llms.md",
    "/a,/raw/a.md"
  })
  void andFromTheMarkdownBackToItsPage(String page, String markdown) {
    site.html(page, "<!doctype html><h1>A</h1><p>" + TEXT).text(markdown, "# A\n");
    assertThat(Checks.verdicts(site.file("/llms.txt", markdown).check()))
        .containsExactly("broken hollow");
  }

  private Report listing(int pages, String headOfEach) {
    IntStream.range(0, pages)
        .forEach(
            i -> site.html("/docs/p" + i, Site.page("P" + i, headOfEach.replace("N", "" + i))));
    return site.file(
            "/llms.txt",
            IntStream.range(0, pages).mapToObj(i -> "/docs/p" + i).toArray(String[]::new))
        .check();
  }

  @Test
  void onceTheConventionIsKnownEachPageTakesOneRequest() {
    IntStream.range(0, 10)
        .forEach(i -> site.text("/docs/p" + i + ".html.md", "# P" + i + "\n\n" + TEXT));
    assertThat(listing(10, "").llmsTxt().pages().compared()).isEqualTo(10);
    assertThat(site.requests())
        .filteredOn(request -> request.matches("GET /docs/p\\d\\.md"))
        .hasSizeLessThanOrEqualTo(Limits.TRIALS);
  }

  @Test
  void aPageMayNameItsMarkdownAnywhere() {
    IntStream.range(0, 10)
        .forEach(i -> site.text("/source/" + i + "-text.md", "# P" + i + "\n\n" + TEXT));
    assertThat(
            listing(10, "<link rel=alternate type=text/markdown href=/source/N-text.md>")
                .llmsTxt()
                .pages()
                .compared())
        .isEqualTo(10);
  }

  @Test
  void aRareConventionIsFoundForEveryPageThatIsTried() {
    Stream.of("a", "b", "c")
        .forEach(
            name ->
                site.html("/" + name, Site.page(name, ""))
                    .text("/raw/" + name + ".md", "# " + name + "\n\n" + TEXT));
    assertThat(
            Checks.finding(site.file("/llms.txt", "/a", "/b", "/c").check(), "markdown-unlinked")
                .count())
        .isEqualTo(3);
  }

  @Test
  void aSiteWithoutMarkdownIsNotAskedForEver() {
    assertThat(listing(10, "").llmsTxt().pages().withoutOtherForm()).isEqualTo(10);
    assertThat(
            site.requests().stream()
                .filter(request -> request.endsWith(".md"))
                .map(request -> request.replaceAll("\\D", ""))
                .distinct())
        .hasSize(Limits.TRIALS);
  }

  @Test
  void everyFailureOfARequestHasItsReason() {
    assertThat(
            Stream.of(Failure.values())
                .filter(failure -> failure != Failure.CUT_OFF && failure != Failure.NO_SERVER))
        .allSatisfy(
            failure -> {
              Obstacle why = Obstacle.of(Reason.valueOf(failure.name()), null, "");
              assertThat(why.reason().isOfRequest()).isTrue();
              assertThat(why.nature() == Obstacle.Nature.CERTAIN).isEqualTo(failure.isCertain());
            });
  }
}

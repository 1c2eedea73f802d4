package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServingTest {
  private static final String ACCENTED = Site.FILE.replace("Tide\n", "Marées\n");

  @AutoClose private final Site site = new Site().withDocs();

  @ParameterizedTest
  @CsvSource({
    "text/markdown;charset=UTF-8,UTF-8,",
    "application/octet-stream,UTF-8,content-type",
    "text/html,UTF-8,content-type",
    "text/plain,UTF-8,charset-missing",
    "text/plain;charset=iso-8859-1,UTF-8,charset-wrong",
    "text/plain;charset=iso-8859-1,windows-1252,not-utf-8",
    "text/plain,UTF-16,not-utf-8",
    "text/plain,x-UTF-16LE-BOM,not-utf-8",
    "text/plain;charset=utf-16le,UTF-16LE,not-utf-8"
  })
  void readsTheFileRightAndNamesTheDifference(String type, String charset, String rule) {
    Report report =
        Checks.check(
            site.on(
                "/llms.txt", Site.reply(200, type, ACCENTED.getBytes(Charset.forName(charset)))));
    assertThat(report.llmsTxt().title()).isEqualTo("Marées");
    assertThat(Checks.rules(report)).isEqualTo(Stream.ofNullable(rule).toList());
  }

  @Test
  void plainAsciiNeedsNoCharset() {
    assertThat(
            Checks.check(site.on("/llms.txt", Site.reply(200, "text/plain", "\uFEFF" + Site.FILE)))
                .findings())
        .isEmpty();
  }

  @Test
  void robotsTxtThatShutsCrawlersOut() {
    site.text(
        "/robots.txt",
        "User-agent: ChatGPT-User\n"
            + "Disallow: /\n\n"
            + "User-agent: Claude-User\n"
            + "Disallow: /api\n\n"
            + "User-agent: *\n"
            + "Crawl-delay: 99999\n");
    Report report = Checks.check(site);
    assertThat(Checks.finding(report, "robots-blocks-file").message())
        .isEqualTo("robots.txt forbids the file to ChatGPT-User.");
    assertThat(Checks.finding(report, "robots-blocks-links"))
        .satisfies(
            finding -> assertThat(List.of(finding.line(), finding.count())).containsExactly(8, 1));
  }

  @Test
  void noticesAFullFileButNotAPageInItsPlace() {
    assertThat(Checks.check(site.html("/llms-full.txt", Site.page("App", ""))).llmsTxt().fullUrl())
        .isNull();
    Report report = Checks.check(site.text("/llms-full.txt", "# Tide\n\nThe guide.\n\nThe API."));
    assertThat(Checks.rules(report)).containsExactly("full-file-unlinked");
    assertThat(report.score()).isEqualTo(100);
  }
}

package llmstxt.validator;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import llmstxt.validator.report.Basis;
import llmstxt.validator.report.Starter;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class StarterTest {
  @AutoClose private final Site site = new Site();

  private Starter starter() {
    return new Validator(Checks.environment()).starter(site.url("/"), Options.DEFAULTS);
  }

  private void page(String path, String title, String description) {
    site.html(
        path,
        Site.page(title, "<meta name=description content='" + description + "'>")
            .replace("All about " + title, "This is the page at " + path));
  }

  @Test
  void holdsOnlyPagesThatAnsweredAndWordsThatTheSiteWrote() {
    page("/", "Tide", "Tables for harbours.");
    page("/user-guide/a", "Install [beta] | Tide", "Set *it* up");
    page("/user-guide/b", "Use | Tide", "The default");
    page("/about", "About | Tide", "The default");
    page("/privacy", "Privacy | Tide", "What we keep");
    page("/private/x", "Secret | Tide", "Hidden");
    site.html("/draft", Site.page("Draft | Tide", "<meta name=robots content=noindex>"))
        .text("/robots.txt", "User-agent: *\nDisallow: /private\n")
        .text(
            "/sitemap.xml",
            Stream.of(
                    "/privacy",
                    "/about",
                    "/user-guide/a",
                    "/user-guide/b",
                    "/private/x",
                    "/gone",
                    "/draft")
                .map(site::url)
                .collect(joining("\n")));
    String text = starter().text();
    assertThat(text.replace(site.url(""), ""))
        .isEqualTo(
            """
            # Tide

            > Tables for harbours.

            ## Pages

            - [About](/about): This is the page at /about, for boat clubs.
            - [Install \\[beta\\]](/user-guide/a): Set \\*it\\* up
            - [Use](/user-guide/b): This is the page at /user-guide/b, for boat clubs.

            ## Optional

            - [Privacy](/privacy): What we keep
            """);
    assertThat(site.requests()).doesNotContain("GET /private/x");
    assertThat(Checks.check(site.text("/llms.txt", text)).findings())
        .noneMatch(finding -> finding.basis() == Basis.SPEC);
  }

  @Test
  void withoutASitemapItTakesTheFrontPagesLinks() {
    site.html(
        "/",
        Site.page("Tide", "")
            + "<a href=/a>A</a><a href=/b#x>B</a><a href=https://other.invalid/>C</a>");
    page("/a", "One", "First");
    page("/b", "Two", "Second");
    assertThat(starter().pages()).isEqualTo(2);
  }

  @Test
  void saysWhenThereIsTooLittleOrItMayNotLook() {
    page("/", "Tide", "");
    assertThat(starter())
        .extracting(Starter::text, Starter::reason)
        .containsExactly(null, "too-little");
    site.text("/robots.txt", "User-agent: *\nDisallow: /\n");
    assertThat(starter().reason()).isEqualTo("robots-forbids");
    site.status("/robots.txt", 503);
    assertThat(starter().reason()).isEqualTo("robots-unreadable");
  }
}

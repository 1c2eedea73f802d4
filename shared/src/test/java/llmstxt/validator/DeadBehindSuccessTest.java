package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Links that answer 200 and give an agent nothing, each beside a sound one that looks the same. */
class DeadBehindSuccessTest {
  private static final String TEXT =
      "There is one route for each harbour. It gives the day's high and low waters as JSON, with"
          + " heights in metres.";

  private final Table site = new Table().withDocs();

  private List<String> verdicts(String... links) {
    return Checks.verdicts(site.file("/llms.txt", links).check());
  }

  private static Table.Row echo(String type, String template) {
    return request ->
        Table.reply(
                200,
                type,
                template
                    .replace("PATH", request.url().encodedPath())
                    .replace("SLUG", Urls.slug(request.url()))
                    .replace(
                        "LINKS",
                        ("- [Near](/near.md): " + request.url().encodedPath().length() + "\n")
                            .repeat(1 + request.url().encodedPath().length() % 3)))
            .answer(request);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "---\ntitle: Page not found\n---\n\n# Page not found\n",
        "---\n"
            + "url: PATH\n"
            + "---\n\n"
            + "# Sivua ei löydy\n\n"
            + "Osoitteessa `PATH` ei ole mitään.\n\n"
            + "## Lähellä\n\n"
            + "LINKS",
        "# Hoppla\n\nDie Seite „SLUG“ gibt es nicht.\n\nLINKS",
        "# SLUG\n\nSorry, there is no such page yet."
      })
  void aMarkdownErrorPageIsDeadInAnyWords(String template) {
    site.on("/docs/tables/*", echo(Site.MARKDOWN, template))
        .text("/docs/tables/real.md", "# When a harbour is not found\n\n" + TEXT);
    assertThat(verdicts("/docs/tables/gone.md", "/docs/tables/real.md"))
        .satisfiesExactly(
            gone -> assertThat(gone).startsWith("broken"),
            real -> assertThat(real).isEqualTo("ok markdown"));
  }

  @Test
  void unknownPagesThatAreSentToTheirVersionsStartAreDead() {
    site.redirect("/manual/v1/*", 308, "/manual/v1/start/welcome")
        .html("/manual/v1/start/welcome", Site.page("Hello", ""))
        .redirect("/manual/v1/api", 308, "/manual/v1/routes")
        .html("/manual/v1/routes", Site.page("Routes", ""));
    assertThat(
            verdicts(
                "/manual/v1/gone",
                "/manual/v1/api",
                "/manual/v1/start",
                "/manual/v1/welcome",
                "/manual/v1/start/welcome"))
        .containsExactly("broken catch-all", "ok html", "ok html", "ok html", "ok html");
  }

  @Test
  void aLayoutThatStreamsItsErrorIsDead() {
    String layout =
        "<!doctype html><title>Tide</title><meta name=robots content=noindex><nav>Tide tables for"
            + " all the small harbours of the coast, since 1999</nav><main>%s</main>";
    site.html("/lib/topic/*", layout.formatted("")).html("/lib/topic/real", layout.formatted(TEXT));
    assertThat(verdicts("/lib/topic/gone", "/lib/topic/real"))
        .containsExactly("broken catch-all", "ok html");
  }

  @Test
  void aRouteThatTakesAnyNameMayHaveRealPages() {
    site.html("/q/7/*", Site.page("Reading tide tables", "<meta name=robots content=noindex>"))
        .on(
            "/all/tag/*",
            echo(
                Site.HTML,
                "<!doctype html><meta name=robots content=noindex><h1>Posts on SLUG</h1>"))
        .html(
            "/all/tag/gauges",
            "<!doctype html><meta name=robots content=noindex><h1>Posts on gauges</h1><li><a"
                + " href=/1>One</a>")
        .html("/v/1/*", Site.page("Hello", "<link rel=canonical href=/v/1/intro>"));
    assertThat(
            verdicts(
                "/q/7/reading-tide-tables",
                "/all/tag/gauges",
                "/all/tag/empty",
                "/v/1/intro",
                "/v/1/gone"))
        .containsExactly("ok html", "ok html", "broken catch-all", "ok html", "broken catch-all");
  }

  @Test
  void pagesThatBearTheirLinksNamesCostOneControlForEachForm() {
    site.html("/a/b/gauges", Site.page("Gauges", "")).text("/c/d/tides.md", "# Tides\n\n" + TEXT);
    assertThat(verdicts("/a/b/gauges", "/c/d/tides.md")).containsExactly("ok html", "ok markdown");
    assertThat(site.requests())
        .filteredOn(request -> request.contains("no-such-page"))
        .containsExactlyInAnyOrder(
            "GET /a/llms-txt-validator-no-such-page",
            "GET /c/d/llms-txt-validator-no-such-page.md");
  }

  @Test
  void aStubIsFollowedAsARedirect() {
    String stub = "<!doctype html><meta http-equiv=refresh content='%s'>";
    site.html("/old", stub.formatted("0; url=new"))
        .html("/new", Site.page("New", ""))
        .html("/lost", stub.formatted("0;url=/gone"))
        .html("/ring", stub.formatted("0; url=/ring2"))
        .html("/ring2", stub.formatted("0; url=/ring"))
        .html("/local", stub.formatted("0; url=http://localhost/"))
        .html("/live", Site.page("Live", "<meta http-equiv=refresh content=5>"))
        .html(
            "/session", Site.page("Session", "<meta http-equiv=refresh content='900; url=/gone'>"))
        .html(
            "/app",
            Site.page(
                "App", "<noscript><meta http-equiv=refresh content='0; url=/gone'></noscript>"));
    assertThat(verdicts("/old", "/lost", "/ring", "/local", "/live", "/session", "/app"))
        .containsExactly(
            "ok html",
            "broken not-found",
            "broken unreachable",
            "broken forbidden-address",
            "ok html",
            "ok html",
            "ok html");
    assertThat(Checks.finding(site.check(), "link-moved").places().get(0).suggestion())
        .isEqualTo(Table.SITE + "/new");
  }

  @ParameterizedTest
  @CsvSource({
    "/page#quotas,true",
    "/page#old,true",
    "/page#caf%C3%A9,true",
    "/page#top,true",
    "/page#:~:text=a,true",
    "/page#install,true",
    "/page#limits,false",
    "/text.md#rate-limits,true",
    "/text.md#own,true",
    "/text.md#cafe,true",
    "/text.md#rate-limits-1,true",
    "/text.md#limits,false",
    "https://other.test/page#limits,true"
  })
  void aFragmentMustNameSomething(String link, boolean isThere) {
    String page =
        "<!doctype html><h1>Page</h1><h2 id=quotas>Q</h2><a name=old></a><p id=café><p"
            + " id=user-content-install>";
    site.html("/page", page)
        .html("https://other.test/page", page)
        .text(
            "/text.md",
            "# Text\n\nWords.\n\n## [Rate](/x) `limits`\n\n## Other {#own}\n\nCafé\n----\n");
    assertThat(
            Checks.rules(site.file("/llms.txt", link, "/guide.md", "/api.md").check())
                .contains("link-anchor-missing"))
        .isEqualTo(!isThere);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# API\n",
        "API\n===\n",
        "---\ndescription: Every route\n---\n\n# API\n\n> Every route\n\n<!-- generated -->\n",
        "# API\n\n"
            + "import Routes from './Routes.vue'\n\n"
            + "The reference.\n\n"
            + "<Routes\n"
            + "  kind=\"all\"\n"
            + "/>\n",
        "# API\n\n::: tide.routes\n",
        "# API\n\n{% include routes.html %}"
      })
  void aTwinIsHollowOnlyIfItsPageSaysMore(String twin) {
    site.text("/api.md", twin)
        .text("/short.md", twin)
        .text("/alone.md", twin)
        .text("/dir/index.md", twin)
        .html("/api.html", "<!doctype html><h1>API</h1><p>" + TEXT + TEXT)
        .html("/dir/", "<!doctype html><h1>API</h1><p>" + TEXT + TEXT)
        .html("/short", "<!doctype html><nav>" + TEXT + "</nav><h1>API</h1><p>The reference.");
    assertThat(verdicts("/api.md", "/dir/index.md", "/short.md", "/alone.md"))
        .containsExactly("broken hollow", "broken hollow", "ok markdown", "ok markdown");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# API\n\nOne route.\n",
        "# API\n\n```jsx\nimport Table from 'tide'\n\n<Table />\n```\n",
        "# API\n\nUse `<Table />`.\n"
      })
  void aShortTwinThatSaysSomethingIsNotHollow(String twin) {
    site.text("/api.md", twin).html("/api", "<!doctype html><h1>API</h1><p>" + TEXT);
    assertThat(verdicts("/api.md")).containsExactly("ok markdown");
  }

  @ParameterizedTest
  @CsvSource({
    "'<SYSTEM>This is the full documentation for Tide</SYSTEM>',true",
    "'# Tide;;Inhalt konnte nicht geladen werden.',true",
    "'## Guide;Could not fetch;## API;Could not fetch',true",
    "'TypeError: x is undefined;  at build (a.js:1:2)',true",
    "'## Guide;Read down the column.;## Errors;Error: no such harbour',false"
  })
  void aFullFileMustHoldPages(String lines, boolean isHollow) {
    site.text("/llms-full.txt", lines.replace(';', '\n'));
    assertThat(Checks.rules(site.check()))
        .containsExactly(isHollow ? "full-file-hollow" : "full-file-unlinked");
    assertThat(
            Checks.rules(site.file("/llms.txt", "/guide.md", "/api.md", "/llms-full.txt").check()))
        .isEqualTo(isHollow ? List.of("link-hollow") : List.of());
  }
}

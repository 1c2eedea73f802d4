package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A site's words convict no link by themselves, and no verdict depends on their language. */
class WordsAloneTest {
  private static final String ABOUT_AN_ERROR =
      "Tide found no table at that path. Fetch the tables first, and try again.";
  private final Table site = new Table().withDocs();

  private List<String> verdicts(String... links) {
    return Checks.verdicts(site.file("/llms.txt", links).check());
  }

  @ParameterizedTest
  @ValueSource(strings = {"/login", "/acceso", "/kirjaudu"})
  void aRedirectToAPasswordFormIsALoginUnderAnyName(String login) {
    site.redirect("/docs/*", 302, login)
        .html(login, "<!doctype html><title>Tide</title><form><input type=password></form>");
    assertThat(verdicts("/docs/a", "/docs/b")).containsOnly("unverified login");
  }

  @Test
  void anEmailFormIsALoginOnlyIfItIsGivenTheAddressToReturnTo() {
    site.redirect("/docs/a", 302, "/konto?weiter=%2Fdocs%2Fa")
        .redirect("/blog/b", 302, "/konto?von=blog")
        .html("/konto*", "<!doctype html><h1>Anmelden</h1><form><input type=email></form>");
    assertThat(verdicts("/docs/a", "/blog/b")).containsExactly("unverified login", "ok html");
  }

  @Test
  void aPasswordFormAtEveryAddressIsALoginAndOneInASidebarIsNot() {
    site.html("/docs/*", "<!doctype html><title>Acceso</title><input type=password>")
        .redirect("/old", 301, "/new")
        .html("/new", "<!doctype html><aside><input type=password></aside><h1>New</h1>");
    assertThat(verdicts("/docs/a", "/old")).containsExactly("unverified login", "ok html");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<div>Loading…</div>|shell",
        "<div>Cargando</div>|shell",
        "<p>読み込み中…</p>|shell",
        "<div></div>|shell",
        "<noscript><h1>Aktivieren Sie es</h1></noscript>|shell",
        "<p>Call 555 0100</p>|html",
        "<p>Loading a table takes a second.</p>|html",
        "<h1>Loading…</h1>|html"
      })
  void aShellIsToldByItsShape(String body, String kind) {
    site.html("/a", "<!doctype html><title>Tide</title>" + body + "<script src=/app.js></script>");
    assertThat(verdicts("/a")).containsExactly("ok " + kind);
  }

  @Test
  void aPageAboutAnErrorIsDeadOnlyIfAMadeUpAddressGivesItsTitleToo() {
    String html = "<!doctype html><title>Page not found</title><p>" + ABOUT_AN_ERROR;
    site.text("/errors/enoent.md", "# Error: file does not exist\n\n" + ABOUT_AN_ERROR)
        .html("/errors/missing", html)
        .html("/shop/gone", html)
        .on("/shop/*", Table.reply(404, Site.HTML, html));
    assertThat(verdicts("/errors/enoent.md", "/errors/missing", "/shop/gone"))
        .containsExactly("ok markdown", "ok html", "broken soft-404");
  }

  @Test
  void aFileMayBeTitled404() {
    assertThat(
            site.text("/llms.txt", Site.FILE.replace("# Tide", "# 404 | A design studio"))
                .check()
                .score())
        .isEqualTo(100);
  }

  @Test
  void onlyTheRootAndItsLanguagesAreTheFrontPage() {
    site.html("/*", Site.page("Tide", ""));
    assertThat(verdicts("/", "/de/", "/pt-BR/index.html", "/home")).containsOnly("ok html");
    assertThat(verdicts("/guide/index.html", "/sdk/go", "/sdk/de", "/js"))
        .containsOnly("broken catch-all");
  }

  @Test
  void oneShortPageAtEveryLinkIsOneFindingThatMayBeAWall() {
    site.html(
        "/docs/*", "<!doctype html><title>Un momento</title><p>Estamos comprobando su navegador.");
    assertThat(site.file("/llms.txt", "/docs/a", "/docs/b").check().findings())
        .singleElement()
        .satisfies(finding -> assertThat(finding.message()).contains("may be a bot wall"));
    assertThat(
            Checks.finding(site.file("/llms.txt", "/docs/a", "/guide.md").check(), "link-catch-all")
                .message())
        .doesNotContain("wall");
  }

  @Test
  void aBucketThatRefusesWhatItLacksLacksIt() {
    Report report = site.status("/*", 403).file("/llms.txt", "/", "/guide.md", "/gone.md").check();
    assertThat(report.complete()).isTrue();
    assertThat(report.a2a().status()).isEqualTo(Status.ABSENT);
    assertThat(Checks.verdicts(report))
        .containsExactly("ok html", "ok markdown", "unverified blocked");
  }

  @Test
  void aSiteThatRefusesEverythingIsNoBucket() {
    assertThat(new Table().status("/*", 403).check().layers().values())
        .allMatch(layer -> layer.status() == Status.UNKNOWN);
  }
}

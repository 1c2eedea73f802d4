package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder answers as its host will. */
class HostingTest {
  private static final String NETLIFY_RULE = "[[redirects]]; from = '/old'; to = '/about.html'";
  private static final String VERCEL_RULE =
      "'redirects': [{'source': '/old', 'destination': '/about.html'}]";

  @TempDir private Path project;
  private Path folder;

  @BeforeEach
  void makeTheFolder() throws IOException {
    folder = Files.createDirectories(project.resolve("docs/dist"));
  }

  private JsonNode check(String base, String link, String file, String text, String... flags)
      throws IOException {
    Cli.write(folder.resolve("llms.txt"), Site.fileOf(Stream.of("new/guide.md", link)));
    Cli.write(folder.resolve("new/guide.md"), "# Guide\n\nRead down the column.\n");
    Cli.write(folder.resolve("about.html"), Site.page("About", ""));
    Cli.write(
        folder.resolve("index.html"),
        "<!doctype html><div id=app></div><script src=app.js></script>");
    if (file != null) {
      Cli.write(
          folder.resolve(file), text == null ? "" : text.replace("; ", "\r\n").replace('\'', '"'));
    }
    return Cli.check(
            Stream.concat(
                    Stream.of(
                        folder,
                        "--url",
                        "https://tide.invalid" + base,
                        "--offline",
                        "--format",
                        "json",
                        "--detail",
                        "full"),
                    Stream.of(flags))
                .toArray())
        .json();
  }

  private static String verdict(JsonNode report) {
    return report.at("/llmsTxt/outline").findValuesAsText("verdict").get(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          about        |             |                     | ok
          about/       |             |                     | broken
          new//guide.md|             |                     | broken
          about        | CNAME       |                     | ok
          about/       | CNAME       |                     | broken
          about/       | _routes.json|                     | ok
          about        | vercel.json | {}                  | broken
          about/       | vercel.json | {'cleanUrls': true} | ok
          _redirects   | _redirects  | /a /b               | broken
          old/guide.md | _redirects  | # Moved; /old/* /new/:splat 301 # in May | ok
          old/lost.md  | _redirects  | /old/* /new/:splat                       | broken
          old          | _redirects  | /old/* /about                            | ok
          v1/guide/    | _redirects  | /:version/:page /new/:page.md 302        | ok
          v1//         | _redirects  | /:version/:page /about                   | broken
          ét%C3%A9     | _redirects  | /%C3%A9té /about                         | ok
          old          | _redirects  | /old /lost; /old /about                  | broken
          old          | _redirects  | /old /about 302 Country=de               | broken
          old          | _redirects  | https://tide.invalid/old /about          | ok
          old          | _redirects  | https://other.invalid/old /about         | broken
          old          | _redirects  | /old /old/                               | broken
          old/x        | _redirects  | /old/x /about; /old/* https://other.invalid/:splat | ok
          old          | vercel.json | {'trailingSlash': true, 'redirects': [{'source': '/old/', 'destination': '/about.html'}]} | ok
          old          | vercel.json | {'trailingSlash': true, 'redirects': [{'source': '/old', 'destination': '/about.html'}]} | broken
          old/         | vercel.json | {'trailingSlash': false, 'redirects': [{'source': '/old', 'destination': '/about.html'}]} | ok
          about        | vercel.json | {'trailingSlash': true, 'cleanUrls': true} | ok
          about        | _redirects  | /about /lost 301                         | ok
          about        | _redirects  | /about /lost 301!                        | broken
          guide.md     | _redirects  | /:page /new/:page 200                    | ok
          lost.md      | _redirects  | /* /index.html 200                       | broken
          lost/deep    | _redirects  | /* /index.html 200                       | broken
          lost         | _redirects  | /* /about.html 404                       | broken
          api/tides    | _redirects  | /api/* https://api.invalid/:splat 200    | unverified
          blog         | _redirects  | /blog https://blog.invalid/              | unchecked
          about/       | netlify.toml | [build]                                 | ok
          old/guide.md | netlify.toml | [[redirects]]; from = '/old/*'; to = '/new/:splat' | ok
          old/lost.md  | netlify.toml | [[redirects]]; from = '/old/*'; to = '/new/:splat' | broken
          about        | netlify.toml | [[redirects]]; from = '/about'; to = '/lost'       | ok
          about        | netlify.toml | [[redirects]]; from = '/about'; to = '/lost'; force = true | broken
          old          | netlify.toml | [[redirects]]; from = '/old'; to = '/about'; status = 404  | broken
          old          | netlify.toml | [[redirects]]; from = '/old'; to = '/about'; conditions = {Country = ['DE']} | broken
          old          | netlify.toml | [[redirects]]; from = '/old'; to = '/about'; query = {id = ':id'} | broken
          old          | netlify.toml | [[redirects]]; from = 'old'; to = '/about'         | ok
          old/guide.md | vercel.json | {'redirects': [{'source': '/old/:path(.*)', 'destination': '/new/:path(.*)'}]} | ok
          old.html     | vercel.json | {'cleanUrls': true, 'redirects': [{'source': '/old', 'destination': '/about'}]} | ok
          about.html   | vercel.json | {'cleanUrls': true, 'trailingSlash': true} | ok
          old/guide.md | vercel.json | {'routes': [{'src': '/old/([^(]*)', 'status': 301, 'headers': {'Location': '/new/$1'}}]} | ok
          v1/guide.md  | vercel.json | {'routes': [{'src': '^/(?:v[12])/(?<page>.*)$', 'dest': '/new/$page'}]} | ok
          about.html   | vercel.json | {'routes': [{'src': '/about.html', 'dest': '/lost'}]} | broken
          about.html   | vercel.json | {'routes': [{'handle': 'filesystem'}, {'src': '/about.html', 'dest': '/lost'}]} | ok
          old/new/guide.md | vercel.json | {'redirects': [{'source': '/old/:path*', 'destination': '/:path*'}]} | ok
          v2/guide.md  | vercel.json | {'redirects': [{'source': '/v:n([0-9]+)/(.*)', 'destination': '/new/$2'}]} | ok
          vx/guide.md  | vercel.json | {'redirects': [{'source': '/v:n([0-9]+)/(.*)', 'destination': '/new/$2'}]} | broken
          old          | vercel.json | {'redirects': [{'source': '/old', 'destination': '/about.html', 'has': []}]} | broken
          about.html   | vercel.json | {'redirects': [{'source': '/about.html', 'destination': '/lost'}]} | broken
          old          | vercel.json | {'rewrites': [{'source': '/((?!api).*)', 'destination': '/:none'}]} | broken
          """)
  void anAddressGetsWhatTheHostWouldGive(String link, String file, String text, String expected)
      throws IOException {
    assertThat(verdict(check("/", link, file, text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "s3,about,broken",
    "netlify,about/,ok",
    "github-pages,old,broken",
    "netlify,index.html,ok",
    "cloudflare-pages,index.html,broken"
  })
  void theOwnerMayNameTheHost(String host, String link, String expected) throws IOException {
    assertThat(
            verdict(
                check("/", link, "_redirects", "/old /about; /index.html /lost", "--host", host)))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"/docs/old/* /docs/new/:splat", "/old/* /new/:splat", "/old/* /docs/new/:splat"})
  void underABasePathARuleMayNameItOrNot(String rule) throws IOException {
    assertThat(verdict(check("/docs/", "old/guide.md", "_redirects", rule))).isEqualTo("ok");
  }

  @Test
  void aMissingFileIsNamedByItsPath() throws IOException {
    assertThat(check("/docs/", "new/lost", null, null).at("/findings/0/message").asText())
        .contains(folder + "/new/lost.html")
        .doesNotContain(" 404");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ../../.git | ../../netlify.toml | NETLIFY                                           |         | ok
          ../../.git | ../netlify.toml    | [build]; publish = 'dist/'; NETLIFY               |         | ok
          ../../.git | ../../netlify.toml | [build]; base = 'docs'; publish = 'dist'; NETLIFY |         | ok
          ../../.git | ../../netlify.toml | [build]; base = 'docs'; publish = 'docs/dist'; NETLIFY |    | ok
          ../../.git | ../../netlify.toml | [build]; publish = 'app/dist'; NETLIFY            |         | broken
          ../../.git | ../../netlify.toml | [build]; publish = 'app/dist'; NETLIFY            | netlify | ok
          ../../.git | ../../netlify.toml | NETLIFY                                           | generic | broken
          ../../.git | ../netlify.toml    | [build]; publish = 'docs/dist'; NETLIFY           |         | ok
          ../../.git | ../netlify.toml    | [build]; publish = 'try'; [context.production]; publish = 'dist'; NETLIFY | | ok
          ../.git    | ../../netlify.toml | NETLIFY                                           |         | broken
          .keep      | ../netlify.toml    | NETLIFY                                           |         | broken
          ../../.git | ../../vercel.json  | {VERCEL}                                          |         | ok
          ../../.git | ../../vercel.json  | {'outputDirectory': 'docs/dist', VERCEL}          |         | ok
          ../../.git | ../../vercel.json  | {'outputDirectory': 'app/dist', VERCEL}           |         | broken
          ../../.git | ../../vercel.json  | {VERCEL}                                          | netlify | broken
          """)
  void theProjectsOwnRulesCountForItsBuild(
      String marker, String file, String text, String host, String expected) throws IOException {
    Cli.write(folder.resolve(marker), "");
    String rules = text.replace("NETLIFY", NETLIFY_RULE).replace("VERCEL", VERCEL_RULE);
    String[] flags = host == null ? new String[0] : new String[] {"--host", host};
    assertThat(verdict(check("/", "old", file, rules, flags))).isEqualTo(expected);
  }

  @Test
  void aProjectsVercelJsonLosesNoPageThatItsFrameworkMayServe() throws IOException {
    Cli.write(project.resolve(".git"), "");
    assertThat(verdict(check("/", "about", "../vercel.json", "{}"))).isEqualTo("ok");
    assertThat(verdict(check("/", "about", "../vercel.json", "{'trailingSlash': true}")))
        .isEqualTo("ok");
  }

  @Test
  void aFileLeftFromAnEarlierHostHidesNoPage() throws IOException {
    Cli.write(project.resolve(".git"), "");
    String moved =
        "[[redirects]]; from = '/about'; to = 'https://tide.invalid/about'; force = true";
    assertThat(verdict(check("/", "about", "../netlify.toml", moved))).isEqualTo("ok");
    assertThat(verdict(check("/", "about", "../netlify.toml", moved, "--host", "netlify")))
        .isEqualTo("broken");
    String hiding = moved.replace("https://tide.invalid/about", "/lost");
    assertThat(verdict(check("/", "about", "../netlify.toml", hiding))).isEqualTo("broken");
  }

  @ParameterizedTest
  @CsvSource({"lost,broken", "new/guide.md,ok"})
  void aRewriteThatDropsTheBasePathStaysInTheFolder(String link, String expected)
      throws IOException {
    assertThat(verdict(check("/docs/", link, "_redirects", "/docs/* /:splat 200!")))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[build]                    | Following the rules in",
        "build.publish = \"app\"  | publishes another folder. To follow its rules here, add --host"
            + " netlify.",
        "redirects.from = \"/old\" | has a rule that is skipped",
      })
  void theOwnerIsToldWhichFileCounts(String text, String note) throws IOException {
    Cli.write(project.resolve(".git"), "");
    Cli.write(project.resolve("netlify.toml"), text);
    Cli.write(folder.resolve("llms.txt"), "# Tide\n");
    assertThat(Cli.check(folder, "--url", "tide.invalid", "--offline").err())
        .contains("netlify.toml", note);
  }

  @Test
  void theRedirectsFileComesBeforeNetlifyToml() throws IOException {
    Cli.write(folder.resolve("_redirects"), "/old /lost");
    assertThat(verdict(check("/", "old", "netlify.toml", NETLIFY_RULE))).isEqualTo("broken");
  }

  @Test
  void aDamagedNetlifyTomlIsAWrongCall() throws IOException {
    Cli.write(folder.resolve("netlify.toml"), "[build]\npublish = dist\n");
    Cli run = Cli.check(folder, "--url", "tide.invalid", "--offline");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("netlify.toml", "is not TOML at line 2", "--host");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{", "[]", "{\"redirects\": [{\"source\": \"/([)\"}]}"})
  void aDamagedVercelJsonIsAWrongCall(String text) throws IOException {
    Cli.write(folder.resolve("vercel.json"), text);
    Cli run = Cli.check(folder, "--url", "tide.invalid", "--offline");
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("vercel.json");
  }

  @ParameterizedTest
  @CsvSource({"netlify,ok", "cloudflare-pages,broken"})
  void onlyCloudflareMindsTheSlashOfARule(String host, String expected) throws IOException {
    assertThat(verdict(check("/", "old", "_redirects", "/old/ /about", "--host", host)))
        .isEqualTo(expected);
  }
}

package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageTest {
  private static final String OWN =
      "<h1>Guide</h1><p>Read <b>down</b> the <a href=/columns>column</a>.</p><h2"
          + " id=rows>Rows</h2><ul><li>High"
          + " water</li></ul><blockquote><p>Metres</p></blockquote><pre>tide  fetch\n"
          + "</pre>";

  private static Page read(String type, String body) {
    return read(type, body, false);
  }

  private static Page read(String type, String body, boolean withMarkup) {
    HttpUrl url = HttpUrl.get("https://tide.test/guide");
    return Page.of(
        new Answer.Served(
            url, url, true, 200, Headers.of("Content-Type", type), body.getBytes(UTF_8), false),
        withMarkup);
  }

  /** Any mix of these, some of which only look like the start or the end of a menu or a script. */
  @Test
  void skippingLongMenusAndScriptsChangesNothing() {
    String links = "<li id=item><a href=/x>Chapter</a>".repeat(60);
    List<String> pieces =
        List.of(
            "<nav><ul>" + links + "</ul><nav id='inner'>In</nav></nav>",
            "<NAV class=a>" + links + "</NAV >",
            "<script>" + "a < b && '<nav>';".repeat(200) + "</SCRIPT>",
            "<style>" + "p > a { color: red }".repeat(200) + "</style>",
            "<p title='<nav> <script>'>Words</p>",
            "<!-- <nav> <script> -->",
            "<textarea><nav></textarea>",
            "<p>1 < 2</p>",
            "<div>" + links + "</div>",
            "</nav>",
            "<navigator>Text</navigator>",
            "<h2 id=rows>Rows</h2>");
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      String html =
          "<!doctype html>"
              + random.ints(6, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      Page trimmed = read("text/html", html, false);
      Page whole = read("text/html", html, true);
      assertThat(trimmed)
          .usingRecursiveComparison()
          .ignoringFields("markup", "anchors", "pointers", "links.line")
          .isEqualTo(whole);
      assertThat(Set.copyOf(trimmed.anchors())).isEqualTo(Set.copyOf(whole.anchors()));
    }
    assertThat(TrimmedHtml.of(pieces.get(0) + pieces.get(2)).source())
        .isEqualTo("<nav><a data-menu-size=902></a></nav><script></SCRIPT>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<header>Tide</header><nav><a"
            + " href=/>Home</a></nav>OWN<aside>Ads</aside><footer>Legal</footer>",
        "<div>Banner</div><main><nav>On this"
            + " page</nav>OWN<button>Copy</button></main><div>Cookies</div>",
        "<div role=navigation>Menu</div><div><article>OWN</article></div><p>Share",
        "<header><h1>Logo</h1><div"
            + " role=main>OWN<script>run()</script><noscript>Off</noscript></div>"
      })
  void htmlAndMarkdownGiveTheSameOwnText(String frame) {
    Page html =
        read(
            "text/html",
            "<!doctype html><html lang=de><title>Guide</title><meta name=description"
                + " content=Tables>"
                + frame.replace("OWN", OWN));
    Page markdown =
        read(
            "text/markdown",
            """
            ---
            lang: de
            description: Tables
            ---
            # Guide

            Read **down** the
            [column](/columns).

            <!-- Generated -->

            ## Rows

            - High water

            > Metres

            ```sh
            tide  fetch
            ```
            """);
    for (Page page : List.of(html, markdown)) {
      assertThat(page.passages())
          .containsExactly(
              new Passage(Passage.Kind.HEADING, 1, "Guide", "Guide", Passage.Role.CONTENT),
              new Passage(
                  Passage.Kind.PARAGRAPH,
                  0,
                  "Read down the column.",
                  "Read down the .",
                  Passage.Role.CONTENT),
              new Passage(Passage.Kind.HEADING, 2, "Rows", "Rows", Passage.Role.CONTENT),
              new Passage(Passage.Kind.ITEM, 0, "High water", "High water", Passage.Role.CONTENT),
              new Passage(Passage.Kind.QUOTE, 0, "Metres", "Metres", Passage.Role.CONTENT),
              new Passage(
                  Passage.Kind.CODE, 0, "tide  fetch", "tide  fetch", Passage.Role.CONTENT));
      assertThat(List.of(page.heading(), page.language(), page.description()))
          .containsExactly("Guide", "de", "Tables");
      assertThat(page.links()).extracting(Page.Link::target).containsExactly("/columns");
      assertThat(
              Anchors.of(page.anchors(), Limits.ANCHORS, true).lack(List.of("rows", "gone"), false))
          .containsExactly("gone");
    }
  }
}

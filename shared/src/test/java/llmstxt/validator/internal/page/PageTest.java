package llmstxt.validator.internal.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageTest {
  private static final String OWN =
      "<h1>Guide</h1><p>Read <b>down</b> the <a href=/columns>column</a>.</p><h2"
          + " id=rows>Rows</h2><ul><li>High"
          + " water</li></ul><blockquote><p>Metres</p></blockquote><pre>tide  fetch\n"
          + "</pre>";

  private static Page read(String type, String body) {
    HttpUrl url = HttpUrl.get("https://tide.test/guide");
    return Page.of(
        new Answer.Served(
            url, url, true, 200, Headers.of("Content-Type", type), body.getBytes(UTF_8), false),
        false);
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
              new Passage(Passage.Kind.HEADING, 1, "Guide", "Guide"),
              new Passage(Passage.Kind.PARAGRAPH, 0, "Read down the column.", "Read down the ."),
              new Passage(Passage.Kind.HEADING, 2, "Rows", "Rows"),
              new Passage(Passage.Kind.ITEM, 0, "High water", "High water"),
              new Passage(Passage.Kind.QUOTE, 0, "Metres", "Metres"),
              new Passage(Passage.Kind.CODE, 0, "tide  fetch", "tide  fetch"));
      assertThat(List.of(page.heading(), page.language(), page.description()))
          .containsExactly("Guide", "de", "Tables");
      assertThat(page.links()).containsExactly("/columns");
      assertThat(
              Anchors.of(page.anchors(), Limits.ANCHORS, true).lack(List.of("rows", "gone"), false))
          .containsExactly("gone");
    }
  }
}

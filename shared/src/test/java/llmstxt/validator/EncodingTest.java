package llmstxt.validator;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Arrays;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
  private static final Charset CZECH = Charset.forName("windows-1250");
  private static final Options COPIES = Options.DEFAULTS.fix(true).improve(true).source(true);

  @AutoClose private final Site site = new Site().withDocs();

  private static String titled(String title) {
    return Site.FILE.replace("# Tide", "# " + title);
  }

  private static Report draft(byte[] bytes, Charset named) {
    return Validator.create()
        .validateDraft(bytes, "tide.test", COPIES.links(LinkMode.NONE).encoding(named));
  }

  private static void assertNoCopy(Report report) {
    assertThat(Arrays.asList(report.fixed(), report.improved(), report.source()))
        .containsOnlyNulls();
    assertThat(report.fix().omitted()).contains("--encoding");
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252,Café",
    "windows-1250,Příručka",
    "ISO-8859-2,Podręcznik żeglarza",
    "windows-1254,Kılavuz şöyle",
    "windows-1257,Potvynių žinynas",
    "windows-1251,Приливы",
    "KOI8-R,Приливы",
    "MacRoman,Marées à Brest",
    "Shift_JIS,潮汐表のソース",
    "GBK,潮汐表",
    "EUC-KR,조석표"
  })
  void aFileIsCopiedOnlyOnceItsOwnerNamesItsEncoding(Charset charset, String title) {
    byte[] bytes = titled(title).getBytes(charset);
    Report unnamed = draft(bytes, null);
    assertThat(Checks.rules(unnamed)).containsExactly("invalid-utf-8");
    assertThat(unnamed.llmsTxt().title()).contains("\uFFFD");
    assertNoCopy(unnamed);

    Report named = draft(bytes, charset);
    assertThat(Checks.rules(named)).containsExactly("not-utf-8");
    assertThat(Arrays.asList(named.fixed(), named.improved(), named.source().text()))
        .containsOnly(titled(title));
    assertThat(named.fix().score()).isEqualTo(100);
  }

  @Test
  void aNamedEncodingLeavesUnicodeAlone() {
    String text = titled("Příručka");
    assertThat(draft(text.getBytes(UTF_8), CZECH).findings()).isEmpty();
    assertThat(draft(text.getBytes(UTF_16), CZECH).source())
        .isEqualTo(new Report.Text(text, "UTF-16BE"));
  }

  @Test
  void utf16WithoutAMarkMustBeNamed() {
    byte[] bytes = Site.FILE.getBytes(UTF_16LE);
    assertThat(draft(bytes, null).llmsTxt().status()).isEqualTo(Status.ABSENT);
    assertThatThrownBy(() -> draft(bytes, UTF_16)).isInstanceOf(InvalidInputException.class);
    site.on("/llms.txt", Site.reply(200, "text/plain", bytes));
    assertThat(Checks.check(site.url("/"), COPIES.encoding(UTF_16LE)).fixed()).isEqualTo(Site.FILE);
  }

  @Test
  void damagedUtf16IsNotCopied() {
    byte[] bytes = titled("Příručka").getBytes(UTF_16);
    assertNoCopy(draft(Arrays.copyOf(bytes, bytes.length - 1), null));
  }

  @ParameterizedTest
  @CsvSource({"ISO-8859-2", "Shift_JIS", "UTF-8"})
  void bytesThatTheNamedEncodingLacksAreRefused(Charset named) {
    assertThatThrownBy(() -> draft("# Tide\n\n> Proč ž \n".getBytes(CZECH), named))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll(named.name(), "line 3");
  }

  @Test
  void utf8WithAStrayByteIsNotConverted() {
    byte[] bytes = titled("Příručka").getBytes(UTF_8);
    bytes[bytes.length - 2] = (byte) 0xE9;
    assertThatThrownBy(() -> draft(bytes, CZECH))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("mostly UTF-8", "line 8");
  }

  @Test
  void aServersHeaderIsNoGroundForACopy() {
    site.on(
        "/llms.txt",
        Site.reply(200, "text/plain; charset=iso-8859-1", titled("Příručka").getBytes(CZECH)));
    Validator validator = new Validator(Checks.environment());
    Report report = validator.validate(site.url("/"), COPIES);
    assertThat(Checks.rules(report)).containsExactly("not-utf-8");
    assertNoCopy(report);
    assertNoCopy(validator.validate(site.url("/"), COPIES));
    assertThat(validator.validate(site.url("/"), COPIES.encoding(CZECH)).fixed())
        .isEqualTo(titled("Příručka"));
  }

  @Test
  void invalidBytesAreStillKnownInACachedCheck() {
    site.on("/llms.txt", Site.reply(200, Site.TEXT, titled("Příručka").getBytes(CZECH)));
    Validator validator = new Validator(Checks.environment());
    Report first = validator.validate(site.url("/"), COPIES);
    Report again = validator.validate(site.url("/"), COPIES);
    assertThat(again.cached()).isTrue();
    assertThat(again.findings()).isEqualTo(first.findings());
    assertThat(Checks.finding(again, "invalid-utf-8").message()).contains("0xF8");
    assertNoCopy(again);
  }

  @Test
  void invalidBytesKeepTheirFingerprints() {
    Report report = draft((Site.FILE + "- Café\n").getBytes(ISO_8859_1), null);
    assertThat(Checks.finding(report, "invalid-utf-8").fingerprint())
        .isEqualTo(Texts.digest("invalid-utf-8\n\né\n1").substring(0, 16));
    assertThat(Checks.finding(report, "item-without-link").fingerprint())
        .isEqualTo(Texts.digest("item-without-link\n\n- Café\n1").substring(0, 16));
  }

  @ParameterizedTest
  @CsvSource({
    "text/html,'',false",
    "text/html;charset=utf-8,'',false",
    "text/html;charset=iso-8859-1,'',false",
    "text/html;charset=iso-8859-1,<meta charset=windows-1250>,false",
    "text/html,<meta charset=windows-1250>,true",
    "text/html;charset=windows-1250,<meta charset=windows-1250>,true"
  })
  void aPagesWordsAreCopiedOnlyWhereTheyAreIntact(String type, String meta, boolean isCopied) {
    String page =
        Site.page("Příručka", meta + "<meta name=description content='Jak číst tabulky'>");
    site.on("/a", Site.reply(200, type, page.getBytes(CZECH)))
        .text("/llms.txt", "# Tide\n\n> Tables.\n\n## Docs\n\n- " + site.url("/a") + "\n")
        .html("/b", Site.page("Gauges", ""))
        .html("/c", Site.page("Surges", ""))
        .text("/sitemap.xml", String.join("\n", site.url("/a"), site.url("/b"), site.url("/c")));
    String entry = "- [Příručka](" + site.url("/a") + "): Jak číst tabulky\n";
    for (String text :
        new String[] {
          Checks.check(site.url("/"), COPIES).improved(),
          new Validator(Checks.environment()).starter(site.url("/"), Options.DEFAULTS).text()
        }) {
      if (isCopied) {
        assertThat(text).contains(entry);
      } else {
        assertThat(text).matches("\\p{ASCII}+");
      }
    }
  }

  @Test
  void aMarkdownPageInAnotherEncodingGivesNoName() {
    site.on(
            "/a.md",
            Site.reply(
                200,
                "text/markdown",
                "# Příručka\n\n> Jak číst tabulky\n\nOne table for each day.\n".getBytes(CZECH)))
        .text("/llms.txt", "# Tide\n\n> Tables.\n\n## Docs\n\n- " + site.url("/a.md") + "\n");
    assertThat(Checks.check(site.url("/"), COPIES).improved())
        .contains("/a.md](")
        .doesNotContain("\uFFFD");
  }
}

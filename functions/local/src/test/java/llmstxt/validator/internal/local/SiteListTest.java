package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteListTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\uFEFF# Clients\r\na.test\r\n\r\n https://b.test/x,y  # since May\r\na.test\r\n",
        "Website\na.test\n\"https://b.test/x,y\"\n",
        "Client,Mail,URL\nAcme.com,jo@a.test,a.test\n,,\n\"Bee, Inc.\",,\"https://b.test/x,y\"\n",
        "sep=;\nKunde;Adresse\nAcme;a.test\nBee;https://b.test/x,y\n",
        "Clients in 2026\n\n"
            + "Client,Fee,Website\n"
            + "Quay #2,120.50,a.test\n"
            + "\"Bee,\n"
            + "Inc.\",1.200.100.250,\"https://b.test/x,y\"\n"
            + "Total,219.50,\n",
        "Kunde;Betrag;Webseite\r\nKai;1.200;a.test\r\nMole;2,50;https://b.test/x,y\r\n;;219.50\r\n",
        "#,Site\n#1, a.test\n# old,c.test\n#2, \"https://b.test/x,y\"\n",
        "Acme\ta.test\nBee\thttps://b.test/x,y\n"
      })
  void aListIsTakenAsPeopleSaveIt(String text) throws IOException {
    for (java.nio.charset.Charset charset :
        List.of(UTF_8, java.nio.charset.StandardCharsets.UTF_16)) {
      assertThat(
              SiteList.read(
                  Files.writeString(
                          folder.resolve("sites"),
                          charset.equals(UTF_8) ? text : text.replace("\uFEFF", ""),
                          charset)
                      .toString(),
                  "",
                  notice -> {}))
          .containsExactly("a.test", "https://b.test/x,y");
    }
  }

  @Test
  void anUnclearColumnIsAskedFor() throws IOException {
    String list =
        Cli.write(
                folder.resolve("sites"),
                "Old site,New site\na.test,b.test\nc.test,n/a\ne.test,f.test\n")
            .toString();
    assertThat(Cli.check("--sites", list, "--offline").err())
        .contains("1 (\"Old site\"), 2 (\"New site\")", "--sites-column");
    List<String> notices = new ArrayList<>();
    assertThat(SiteList.read(list, "new site", notices::add)).containsExactly("b.test", "f.test");
    assertThat(notices).singleElement().asString().contains("\"n/a\" is no site");
    assertThat(SiteList.read(list, "1", notices::add)).hasSize(3);
  }

  @Test
  void oneFailingSiteDoesNotStopTheRestAndTheWorstComesFirst() throws IOException {
    try (Site good = new Site().withDocs();
        Site bad = new Site().withDocs().status("/api.md", 404);
        Site down = new Site().status("*", 500)) {
      Cli run =
          Cli.check(
              "--sites",
              Cli.write(
                  folder.resolve("sites"),
                  String.join("\n", good.url("/"), "=no site", bad.url("/"), down.url("/"))),
              "--format",
              "csv");
      assertThat(run.out().lines().skip(1))
          .satisfiesExactly(
              row -> assertThat(row).contains("'=no site", "is not a web address"),
              row -> assertThat(row).contains(down.url("/"), "unknown"),
              row -> assertThat(row).contains(bad.url("/"), ",55,", "A link is dead"),
              row -> assertThat(row).contains(good.url("/"), ",100,present,absent,absent"));
      assertThat(run.err()).contains("4 of 4");
    }
  }
}

package llmstxt.validator.internal.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.store.GzippedJson;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Call;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WatchHandlerTest {
  private final Deployed service = new Deployed(2, new Quotas.Settings(60, 0, 1, ""));
  private JsonNode watch;
  private Deployed.Host site;

  @BeforeEach
  void start() throws IOException {
    watch = service.watch("tide.test").json();
    site = service.hosts.get("tide.test");
    service.runDay();
  }

  private String badge() throws IOException {
    return service.get(watch, "badge").body().replaceFirst("(?s).*llms.txt: ([^\"]*).*", "$1");
  }

  @Test
  void aBreakIsToldOnceInAFeedThatIsXml() throws Exception {
    site.dead.add(2);
    service.runDay();
    service.runDay();
    assertThat(service.titles(watch))
        .singleElement()
        .asString()
        .matches("1 new fault. The score went from 100 to " + badge() + ".");
    int checks = site.checks.get();
    var feed =
        javax.xml.parsers.DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(service.get(watch, "feed").body().getBytes(UTF_8)));
    assertThat(
            feed.getElementsByTagNameNS("http://www.w3.org/2005/Atom", "content")
                .item(0)
                .getTextContent())
        .contains("New: A link is dead", "https://tide.test/2.md", "/more/llms.txt");
    assertThat(site.checks).hasValue(checks);
  }

  @Test
  void undecidedDaysAreGapsAndThreeAreOneEntry() throws IOException {
    site.trouble = path -> 500;
    service.runDay();
    assertThat(badge()).isEqualTo("unknown");
    assertThat(service.titles(watch)).isEmpty();
    IntStream.range(0, 4).forEach(day -> service.runDay());
    site.trouble = path -> 0;
    service.runDay();
    assertThat(service.titles(watch))
        .containsExactly(
            "The site can be checked again", "The site could not be checked for 3 days");
    assertThat(service.get(watch, "history").json().path("days").findValuesAsText("score"))
        .containsExactly("100", "100");
  }

  @Test
  void anOldScoreIsNotShownAsCurrent() throws IOException {
    assertThat(badge()).isEqualTo("100");
    service.clock.advance(Duration.ofDays(1));
    assertThat(badge()).isEqualTo("unknown");
  }

  @Test
  void robotsTxtPausesIt() throws IOException {
    site.robots = "User-agent: llms-txt-validator\nDisallow: /\n";
    site.checks.set(0);
    service.runDay();
    service.runDay();
    assertThat(List.of(badge(), site.checks.get(), service.titles(watch)))
        .containsExactly("paused", 0, List.of("The watch is paused"));
    site.robots = "";
    service.runDay();
    assertThat(badge()).isEqualTo("100");
  }

  @Test
  void manyWatchesCostOneCheckAndEachStopsByItself() throws IOException {
    JsonNode second = service.watch("tide.test/llms.txt").json();
    site.checks.set(0);
    service.runDay();
    assertThat(site.checks).hasValue(1);
    String stop = watch.path("stop").asText();
    assertThat(
            new Call(
                    "DELETE",
                    second.path("history").asText() + stop.substring(stop.indexOf("/stop/")))
                .to(service.handler)
                .status())
        .isEqualTo(404);
    assertThat(new Call("GET", stop).to(service.handler).status()).isEqualTo(405);
    assertThat(new Call("DELETE", stop).to(service.handler).status()).isEqualTo(204);
    assertThat(
            List.of(
                service.get(watch, "feed").status(), service.get(second, "feed").status(), badge()))
        .containsExactly(404, 200, "not watched");
  }

  @Test
  void oneThatNobodyReadsEnds() throws IOException {
    JsonNode read = service.watch("other.test").json();
    service.clock.advance(Duration.ofDays(60));
    service.get(read, "badge");
    service.clock.advance(Duration.ofDays(60));
    site.checks.set(0);
    service.runDay();
    assertThat(
            List.of(
                site.checks.get(),
                service.get(watch, "history").status(),
                service.get(read, "history").status()))
        .containsExactly(0, 404, 200);
  }

  @ParameterizedTest
  @CsvSource({
    "tide.test/?token=1,url-has-query",
    "a:b@tide.test,url-credentials",
    "localhost,address-not-public",
    "'',url-missing"
  })
  void someAddressesAreRefused(String url, String code) throws IOException {
    assertThat(service.watch(url).json().path("code").asText()).isEqualTo(code);
  }

  @Test
  void theCapsHoldFromDayToDay() throws IOException {
    assertThat(service.watch("two.test").status()).isEqualTo(201);
    service.runDay();
    assertThat(service.watch("three.test").json().path("code").asText()).isEqualTo("watch-limit");
    for (int i = 0; i < 9; i++) {
      assertThat(service.watch("two.test").status()).isEqualTo(201);
    }
    assertThat(service.watch("two.test").json().path("code").asText()).isEqualTo("caller-limit");
  }

  @Test
  void aSiteOfFormatOneOpensWithItsWatchAndItsHistory() throws IOException {
    JsonNode stored =
        Json.parse(getClass().getResourceAsStream("/watched-site-1.json").readAllBytes());
    WatchedSite opened =
        GzippedJson.unpack(GzippedJson.pack(stored), WatchedSite.class).orElseThrow();
    assertThat(List.of(opened.watches.size(), opened.days.size(), opened.entries.size()))
        .containsExactly(1, 2, 1);
    // Sets have no order, so only the size can show that nothing was dropped.
    assertThat(Json.write(opened)).hasSameSizeAs(stored.toString());
  }
}

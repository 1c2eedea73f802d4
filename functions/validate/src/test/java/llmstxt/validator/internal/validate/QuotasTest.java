package llmstxt.validator.internal.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class QuotasTest {
  @AutoClose private final Site site = new Site().withDocs();
  private final TestClock clock = new TestClock();
  private Store store = new MemoryStore(clock);

  private ValidateHandler handler(long perCaller, long perHost, long perDay) {
    Network network =
        Network.of(AddressPolicy.allowing("127.0.0.1"))
            .with((Resolver) name -> List.of(IpLiteral.parse("127.0.0.1")));
    return new ValidateHandler(
        new Service(
            Environment.local(AddressPolicy.PUBLIC).with(network).with(store).with(clock),
            new Quotas.Settings(perCaller, perHost, perDay, "secret"),
            line -> {}));
  }

  private Call check() {
    return new Call("GET", "/api/validate").query("url", site.url("/"));
  }

  @Test
  void aCallerCannotForgeItsAddress() throws IOException {
    ValidateHandler handler = handler(1, 0, 0);
    assertThat(check().to(handler).status()).isEqualTo(200);
    Call.Reply forged =
        check()
            .header("X-Forwarded-For", "192.0.2.9")
            .header("CloudFront-Viewer-Address", "192.0.2.9:1")
            .header("X-Origin-Secret", "guess")
            .to(handler);
    assertThat(List.of(forged.status(), forged.headers().path("retry-after").asInt()))
        .containsExactly(429, 3600);
    clock.advance(Duration.ofHours(1));
    assertThat(check().to(handler).status()).isEqualTo(200);
  }

  @Test
  void throughCloudFrontEachViewerHasItsOwnLimitAndAnIpv6NetworkIsOneViewer() throws IOException {
    ValidateHandler handler = handler(1, 0, 0);
    List<Integer> statuses = new ArrayList<>();
    for (String viewer :
        List.of(
            "192.0.2.7:1",
            "192.0.2.8:1",
            "192.0.2.7:2",
            "2001:db8:0:0:0:0:0:1:443",
            "[2001:db8::2]:443")) {
      statuses.add(
          check()
              .header("CloudFront-Viewer-Address", viewer)
              .header("X-Origin-Secret", "secret")
              .to(handler)
              .status());
    }
    assertThat(statuses).containsExactly(200, 200, 429, 200, 429);
    assertThat(check().from("192.0.2.8").to(handler).status()).isEqualTo(429);
  }

  @Test
  void neitherFreshChecksNorSubdomainsNorDraftsEscapeAHostsLimit() throws IOException {
    ValidateHandler handler = handler(0, 60, 0);
    String draft =
        Site.fileOf(
            IntStream.range(0, 100)
                .mapToObj(
                    i -> "http://h" + i % 2 + ".tide.test:" + site.port() + "/p" + i + ".md"));
    JsonNode report = new Call("POST", "/api/validate").body(draft).to(handler).json();
    assertThat(report.at("/llmsTxt/links/unchecked").asInt()).isBetween(40, 99);
    assertThat(report.path("complete").asBoolean()).isFalse();
    Call.Reply reply =
        check()
            .query("url", "http://www.tide.test:" + site.port() + "/?again")
            .query("fresh", "true")
            .to(handler);
    assertThat(List.of(reply.status(), reply.json().path("code").asText()))
        .containsExactly(429, "host-limit");
    assertThat(site.requests().size()).isLessThanOrEqualTo(60);
  }

  @Test
  void pastTheDaysCrawlsOnlyWhatNeedsNoTrafficIsAnswered() throws IOException {
    ValidateHandler handler = handler(0, 0, 1);
    assertThat(
            List.of(
                check().to(handler).status(),
                check().to(handler).status(),
                new Call("POST", "/api/validate").query("links", "none").to(handler).status()))
        .containsOnly(200);
    for (Call call :
        List.of(
            check().query("fresh", "true"),
            new Call("POST", "/api/validate").body("# A"),
            new Call("POST", "/api/validate").query("links", "none").body("a".repeat(200_000)),
            page(),
            new Call("GET", "/api/starter").query("url", site.url("/")))) {
      assertThat(call.to(handler).json().path("code").asText()).isEqualTo("daily-limit");
    }
  }

  private Call page() {
    return new Call("GET", "/api/page")
        .query("url", site.url("/guide.md"))
        .query("file", site.url("/llms.txt"));
  }

  @Test
  void aPageCountsAsACheck() throws IOException {
    ValidateHandler handler = handler(1, 0, 0);
    assertThat(List.of(page().to(handler).status(), check().to(handler).status()))
        .containsExactly(200, 429);
  }

  @Test
  void aPageCountsAgainstItsHost() throws IOException {
    ValidateHandler handler = handler(0, 1, 0);
    page().to(handler);
    assertThat(page().to(handler).json().path("code").asText()).isEqualTo("host-limit");
  }

  @Test
  void whileTheStoreIsDownEachInstanceCountsByItself() throws IOException {
    store =
        (Store)
            java.lang.reflect.Proxy.newProxyInstance(
                Store.class.getClassLoader(),
                new Class<?>[] {Store.class},
                (self, method, arguments) -> {
                  if (method.getName().equals("insisting")) {
                    return self;
                  }
                  throw new Store.Unavailable("Down", null);
                });
    ValidateHandler handler = handler(1, 1000, 1000);
    assertThat(List.of(check().to(handler).status(), check().to(handler).status()))
        .containsExactly(200, 429);
  }
}

package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Proxies;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.ForwardProxy;
import llmstxt.validator.testkit.Site;
import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks from behind a proxy, where only tide.test is named, and few names resolve. */
class ProxyTest {
  private static final HeldCertificate ROOT =
      new HeldCertificate.Builder().certificateAuthority(0).build();
  private static final HandshakeCertificates TLS =
      new HandshakeCertificates.Builder()
          .addTrustedCertificate(ROOT.certificate())
          .heldCertificate(
              new HeldCertificate.Builder()
                  .signedBy(ROOT)
                  .addSubjectAlternativeName("tide.test")
                  .build())
          .build();
  private static final Map<String, List<String>> ADDRESSES =
      Map.of(
          "here.test", List.of("127.0.0.1"),
          "known.test", List.of("192.0.2.1"),
          "private.test", List.of("192.0.2.2"),
          "mixed.test", List.of("192.0.2.1", "192.0.2.2"));
  private static final Resolver RESOLVER =
      host -> {
        if (!ADDRESSES.containsKey(host)) {
          throw new UnknownHostException(host);
        }
        return ADDRESSES.get(host).stream().map(IpLiteral::parse).toList();
      };

  @AutoClose private final Site site = new Site().withDocs();
  @AutoClose private final Site secure = new Site("127.0.0.1", TLS.sslContext()).withDocs();
  @AutoClose private final Site inside = new Site();

  @AutoClose
  private final ForwardProxy proxy =
      new ForwardProxy()
          .route("tide.test", site)
          .route("inside.test", inside)
          .route("known.test", inside);

  /**
   * 192.0.2.1 stands for a public address, and is never connected to. The proxy's own, 127.0.0.1,
   * is not allowed.
   */
  private static Network through(String proxyUrl) {
    return Checks.NETWORK
        .with(AddressPolicy.allowing("192.0.2.1"))
        .with(RESOLVER)
        .with(
            new OkHttpClient.Builder()
                .sslSocketFactory(TLS.sslSocketFactory(), TLS.trustManager())
                .build())
        .with(Proxies.of(Map.of("http_proxy", proxyUrl, "https_proxy", proxyUrl)))
        .withNamedHosts(Set.of("tide.test"));
  }

  private static Report check(Network network, String url) {
    return new Validator(Checks.environment().with(network))
        .validate(url, Options.DEFAULTS.fullDetail(true).improve(true));
  }

  private Report checkLinks(String... links) {
    site.text("/llms.txt", Site.fileOf(Stream.of(links)).replace(": Notes", ""));
    return check(through(proxy.address()), "http://tide.test/");
  }

  @ParameterizedTest
  @ValueSource(strings = {"http", "https"})
  void aNamedSiteIsCheckedThroughAProxyThatAsksForAPassword(String scheme) {
    proxy
        .route("tide.test", scheme.equals("http") ? site : secure)
        .requiring(Credentials.basic("me", "pä@ss", UTF_8));
    Report report = check(through("me:p%C3%A4%40ss@" + proxy.address()), scheme + "://tide.test/");
    assertThat(report.llmsTxt().links().ok()).isEqualTo(2);
    assertThat(report.score()).isEqualTo(100);
  }

  @Test
  void aSiteInsideTheTunnelCannotAskForTheProxysPassword() {
    List<String> headers = new CopyOnWriteArrayList<>();
    proxy.route("tide.test", secure);
    secure.on(
        "/llms.txt",
        exchange -> {
          headers.addAll(exchange.getRequestHeaders().keySet());
          Site.reply(407, Site.TEXT, "", "Proxy-Authenticate", "OkHttp-Preemptive")
              .handle(exchange);
        });
    try (Fetcher fetcher =
        new Fetcher(
            through("me:secret@" + proxy.address()), Deadline.after(Duration.ofSeconds(20)))) {
      Answer answer = fetcher.fetch(Request.get(HttpUrl.get("https://tide.test/llms.txt"), 100));
      assertThat(answer)
          .isInstanceOfSatisfying(
              Answer.Served.class, served -> assertThat(served.status()).isEqualTo(407));
    }
    assertThat(headers).contains("Host").noneMatch("Proxy-Authorization"::equalsIgnoreCase);
  }

  @Test
  void noPrivateAddressIsAskedOfTheProxyNorTheProxyItself() {
    Report report =
        checkLinks(
            "http://192.0.2.2/",
            "https://private.test/",
            "http://mixed.test/",
            "http://wiki.internal/",
            "http://wiki/",
            "http://wiki./",
            "http://" + proxy.address() + "/");
    assertThat(Checks.verdicts(report)).hasSize(7).containsOnly("broken forbidden-address");
    assertThat(proxy.requests()).allMatch(request -> request.contains(" http://tide.test/"));
  }

  @Test
  void aHostThatOnlyTheProxyKnowsGivesVerdictsAndNoWord() {
    String page =
        Site.page("Classified", "<meta name=description content='The classified plan for today.'>");
    inside
        .html("/page", page)
        .redirect("/moved", 301, "/classified")
        .html("/classified", page)
        .redirect("/gone", 301, "/classified-gone")
        .redirect("/loop", 302, "/classified-loop")
        .redirect("/classified-loop", 302, "/loop")
        .redirect("/locked", 302, "/classified/login")
        .html("/classified/login", page)
        .html("/stub", "<!doctype html><meta http-equiv=refresh content='0; url=/classified-gone'>")
        .html("/soft", "<!doctype html><h1>Page not found</h1>")
        .text("/llms.txt", Site.fileOf(Stream.of("/classified-gone")));
    site.redirect("/out", 301, "http://inside.test/moved")
        .redirect("/docs/llms.txt", 302, "http://inside.test/llms.txt");
    Report report =
        checkLinks(
            "http://inside.test/page",
            "http://inside.test/moved",
            "/out",
            "/docs/llms.txt",
            "http://inside.test/gone",
            "http://inside.test/loop",
            "http://inside.test/stub",
            "http://inside.test/soft",
            "http://inside.test/locked",
            "http://inside.test/mcp");
    assertThat(Checks.verdicts(report))
        .map(verdict -> verdict.split(" ", 2)[0])
        .containsExactly(
            "ok",
            "ok",
            "ok",
            "ok",
            "broken",
            "broken",
            "broken",
            "broken",
            "unverified",
            "unverified");
    assertThat(Json.tree(report).toString()).doesNotContainIgnoringCase("classified");
    assertThat(inside.requests()).allMatch(request -> request.startsWith("GET "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.1", "here.test"})
  void thisMachineIsAskedDirectly(String host) {
    Network network = through(proxy.address()).with(AddressPolicy.allowing("127.0.0.1"));
    assertThat(check(network, "http://" + host + ":" + site.port()).score()).isEqualTo(100);
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void aHostThatResolvesHereIsReadAsUsual() {
    inside.redirect("/moved", 301, "/page").html("/page", Site.page("Page", ""));
    Report report = checkLinks("http://known.test/moved");
    assertThat(Checks.verdicts(report)).containsExactly("ok html");
    assertThat(Checks.rules(report)).contains("link-moved");
  }

  @Test
  void nothingButALinkIsAskedOfAHostThatOnlyTheProxyKnows() {
    site.redirect("/llms.txt", 302, "http://inside.test/llms.txt")
        .redirect("/", 302, "http://inside.test/")
        .text("/.well-known/agent-card.json", "{\"url\": \"http://inside.test/a2a\"}")
        .text("/.well-known/mcp.json", "{\"remotes\": [{\"url\": \"http://inside.test/mcp\"}]}");
    Report report = check(through(proxy.address()), "http://tide.test/");
    assertThat(List.of(report.llmsTxt().reason(), report.webmcp().reason()))
        .containsOnly("proxy-only");
    assertThat(report.layers().values()).noneMatch(layer -> layer.status() == Status.BROKEN);
    assertThat(inside.requests()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "http,407 Log in",
    "http,502 Bad gateway",
    "http,503 Unavailable",
    "http,504 Time-out",
    "http,'404 No such domain\r\nProxy-Status: corp; error=dns_error'",
    "https,403 Forbidden",
    "https,404 No such domain",
    "https,407 Log in",
    "https,503 Unavailable"
  })
  void aProxysRefusalIsNotTheLinksFault(String scheme, String head) {
    proxy.refusingWith(head);
    assertThat(Checks.verdicts(checkLinks(scheme + "://other.test/")))
        .containsExactly("unverified proxy-failed");
  }

  @Test
  void aProxyThatIsDownOrUnknownLeavesTheFileUnknown() throws IOException {
    try (Socket closed = new Socket()) {
      closed.bind(new InetSocketAddress(IpLiteral.parse("127.0.0.1"), 0));
      for (String server : List.of("127.0.0.1:" + closed.getLocalPort(), "proxy.test:3128")) {
        Report report = check(through("me:secret@" + server), "tide.test");
        assertThat(report.llmsTxt().status()).isEqualTo(Status.UNKNOWN);
        assertThat(report.llmsTxt().reason()).isEqualTo("proxy-failed");
        assertThat(Json.tree(report).toString()).doesNotContain("secret");
      }
    }
  }

  @Test
  void theBrowserGetsATunnelOnlyToWhatMayBeRead() throws IOException {
    proxy.requiring(Credentials.basic("me", "secret"));
    Deadline deadline = Deadline.after(Duration.ofSeconds(20));
    try (Fetcher fetcher = new Fetcher(through("me:secret@" + proxy.address()), deadline);
        Socket tunnel = fetcher.connect("tide.test", 443)) {
      tunnel.getOutputStream().write("GET /api.md HTTP/1.0\r\n\r\n".getBytes(UTF_8));
      assertThat(tunnel.getInputStream()).asString(UTF_8).endsWith("One route.\n");
      assertThatThrownBy(() -> fetcher.connect("inside.test", 443))
          .hasMessage(Failure.PROXY_ONLY.name());
      assertThatThrownBy(() -> fetcher.connect("private.test", 443))
          .hasMessage(Failure.FORBIDDEN_ADDRESS.name());
      assertThat(proxy.requests()).containsExactly("CONNECT tide.test:443");
      proxy.requiring("another");
      assertThatThrownBy(() -> fetcher.connect("tide.test", 443))
          .hasMessage(Failure.PROXY_FAILED.name());
    }
  }
}

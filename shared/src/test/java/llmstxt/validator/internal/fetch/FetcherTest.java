package llmstxt.validator.internal.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import llmstxt.validator.Checks;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.Tripwire;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FetcherTest {
  @AutoClose private final Site site = new Site().text("/", "Hello");
  @AutoClose private final Tripwire forbidden = new Tripwire();

  private static Answer fetch(Network network, String url) {
    try (Fetcher fetcher =
        new Fetcher(network, Checks.environment().monotonic().after(Duration.ofSeconds(20)))) {
      return fetcher.fetch(Request.get(HttpUrl.get(url), 1000));
    }
  }

  private static Failure failure(Network network, String url) {
    return ((Answer.Failed) fetch(network, url)).failure();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "127.0.0.2",
        "2130706434",
        "0x7f.2",
        "0177.0.0.2",
        "127.2",
        "[::ffff:127.0.0.2]",
        "forbidden.test",
        "FORBIDDEN.test",
        "１２７.0.0.2",
        "%31%32%37.0.0.2"
      })
  void neverConnectsToAForbiddenAddressDirectlyOrByRedirect(String host) throws IOException {
    String url = "http://" + host + ":" + forbidden.port() + "/";
    site.redirect("/away", 302, host.startsWith("１") ? HttpUrl.get(url).toString() : url);
    assertThat(failure(Checks.NETWORK, url)).isEqualTo(Failure.FORBIDDEN_ADDRESS);
    assertThat(failure(Checks.NETWORK, site.url("/away"))).isEqualTo(Failure.FORBIDDEN_ADDRESS);
    assertThat(forbidden.hits()).isZero();
  }

  @Test
  void theSocketItselfRefuses() throws IOException {
    try (Socket socket =
        new Guard(Checks.NETWORK, Deadline.after(Duration.ofSeconds(5))).createSocket()) {
      assertThatThrownBy(
              () -> socket.connect(new InetSocketAddress(Tripwire.ADDRESS, forbidden.port())))
          .isInstanceOf(FetchException.class);
    }
    assertThat(forbidden.hits()).isZero();
  }

  @Test
  void aDnsAnswerThatChangesOrMixesLeadsNowhereForbidden() throws IOException {
    AtomicInteger lookups = new AtomicInteger();
    InetAddress bad = IpLiteral.parse(Tripwire.ADDRESS);
    Network changing =
        Checks.NETWORK.with(
            (Resolver)
                host ->
                    host.equals("control.test")
                        ? Checks.RESOLVER.lookup(host)
                        : lookups.incrementAndGet() == 1
                            ? List.of(bad, IpLiteral.parse("127.0.0.1"))
                            : List.of(bad));
    assertThat(failure(changing, "http://rebind.test:" + forbidden.port() + "/"))
        .isEqualTo(Failure.REFUSED_HERE);
    assertThat(failure(changing, "http://rebind.test:" + forbidden.port() + "/"))
        .isEqualTo(Failure.FORBIDDEN_ADDRESS);
    assertThat(forbidden.hits()).isZero();
  }

  @Test
  void aHostWithOnlyIpv6ThatCannotBeReachedIsNotDead() {
    Network network =
        Network.of(AddressPolicy.allowing("::1"))
            .with((Resolver) host -> List.of(IpLiteral.parse("::1")));
    assertThat(failure(network, "http://six.test:" + forbidden.port() + "/"))
        .isEqualTo(Failure.IPV6_ONLY)
        .matches(failure -> !failure.isCertain());
  }

  @Test
  void endsRedirectLoopsAndChains() {
    site.redirect("/a", 302, "/b")
        .redirect("/b", 302, "/a")
        .redirect("/mail", 302, "mailto:a@tide.test");
    site.on(
        "*",
        exchange ->
            Site.reply(302, Site.TEXT, "", "Location", exchange.getRequestURI() + "x")
                .handle(exchange));
    assertThat(failure(Checks.NETWORK, site.url("/a"))).isEqualTo(Failure.REDIRECT_LOOP);
    assertThat(failure(Checks.NETWORK, site.url("/x"))).isEqualTo(Failure.REDIRECT_LOOP);
    assertThat(failure(Checks.NETWORK, site.url("/mail"))).isEqualTo(Failure.BAD_REDIRECT);
  }

  @Test
  void survivesAHugeRetryAfter() {
    site.on("/busy", Site.reply(503, Site.TEXT, "", "Retry-After", "99999999999999999999"));
    assertThat(((Answer.Served) fetch(Checks.NETWORK, site.url("/busy"))).status()).isEqualTo(503);
  }

  @Test
  void asksOnceMoreAfterA429() {
    AtomicInteger calls = new AtomicInteger();
    site.on(
        "/busy",
        exchange ->
            Site.reply(calls.incrementAndGet() == 1 ? 429 : 200, Site.TEXT, "x").handle(exchange));
    assertThat(((Answer.Served) fetch(Checks.NETWORK, site.url("/busy"))).status()).isEqualTo(200);
    assertThat(calls).hasValue(2);
  }

  @Test
  void stopsAtTheHostsQuota() {
    AtomicInteger left = new AtomicInteger(10);
    HostQuota quota = (host, wanted) -> left.get() >= wanted && left.addAndGet(-wanted) >= 0;
    try (Fetcher fetcher =
        new Fetcher(
            Checks.NETWORK,
            quota,
            Deadline.after(Duration.ofSeconds(20)),
            url -> Headers.of(),
            null)) {
      List<Answer> answers =
          IntStream.range(0, 15)
              .mapToObj(i -> fetcher.fetch(Request.get(HttpUrl.get(site.url("/")), 10)))
              .toList();
      assertThat(site.requests()).hasSize(10);
      assertThat(((Answer.Failed) answers.get(10)).failure()).isEqualTo(Failure.HOST_LIMIT);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "tide.test,false,true,",
    "tide.test,true,true,BAD_CERTIFICATE",
    "other.test,false,true,BAD_CERTIFICATE",
    "tide.test,false,false,TLS_FAILED"
  })
  void judgesCertificates(String name, boolean expired, boolean trusted, Failure expected) {
    okhttp3.tls.HeldCertificate root =
        new okhttp3.tls.HeldCertificate.Builder().certificateAuthority(0).build();
    okhttp3.tls.HeldCertificate.Builder leaf =
        new okhttp3.tls.HeldCertificate.Builder().signedBy(root).addSubjectAlternativeName(name);
    SSLContext tls =
        new okhttp3.tls.HandshakeCertificates.Builder()
            .heldCertificate((expired ? leaf.validityInterval(1000, 2000) : leaf).build())
            .build()
            .sslContext();
    okhttp3.tls.HandshakeCertificates trust =
        new okhttp3.tls.HandshakeCertificates.Builder()
            .addTrustedCertificate(root.certificate())
            .build();
    Network network =
        trusted
            ? Checks.NETWORK.with(
                new OkHttpClient.Builder()
                    .sslSocketFactory(trust.sslSocketFactory(), trust.trustManager())
                    .build())
            : Checks.NETWORK;
    try (Site secure = new Site("127.0.0.1", tls).text("/", "Hello")) {
      Answer answer = fetch(network, "https://tide.test:" + secure.port() + "/");
      assertThat(answer instanceof Answer.Failed failed ? failed.failure() : null)
          .isEqualTo(expected);
    }
  }
}

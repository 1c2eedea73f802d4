package llmstxt.validator.internal.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import llmstxt.validator.Checks;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.testkit.Site;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a failed look-up or a refused connection proves depends on what the control shows. */
class ClosedNetworkTest {
  @AutoClose private final Site site = new Site().text("/", "Hello");

  private static Answer fetch(Network network, String url) {
    try (Fetcher fetcher = new Fetcher(network, Deadline.after(Duration.ofSeconds(20)))) {
      return fetcher.fetch(Request.get(HttpUrl.get(url), 1000));
    }
  }

  private static Failure failure(Network network, String url) {
    return ((Answer.Failed) fetch(network, url)).failure();
  }

  private static Network knowing(Map<String, String> addresses, String errorWords) {
    return Checks.NETWORK.with(
        (Resolver)
            host -> {
              if (!addresses.containsKey(host)) {
                throw new UnknownHostException(host + ": " + errorWords);
              }
              return List.of(IpLiteral.parse(addresses.get(host)));
            });
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Name or service not known",
        "Temporary failure in name resolution",
        "Temporärer Fehler bei der Namensauflösung"
      })
  void aNameIsDeadOnlyIfTheControlResolvesWhateverTheErrorSays(String words) {
    assertThat(failure(knowing(Map.of(), words), "http://gone.test/"))
        .isEqualTo(Failure.DNS_FAILED);
    assertThat(failure(knowing(Map.of("control.test", "127.0.0.2"), words), "http://gone.test/"))
        .isEqualTo(Failure.DNS_FAILED);
    assertThat(failure(knowing(Map.of("control.test", "127.0.0.1"), words), "http://gone.test/"))
        .isEqualTo(Failure.NO_SUCH_HOST);
  }

  @Test
  void aLookUpThatFailsOnceIsTriedAgain() {
    AtomicInteger lookups = new AtomicInteger();
    Resolver flaky =
        host -> {
          if (lookups.incrementAndGet() == 1) {
            throw new UnknownHostException(host);
          }
          return Checks.RESOLVER.lookup(host);
        };
    assertThat(fetch(Checks.NETWORK.with(flaky), "http://tide.test:" + site.port()))
        .isInstanceOf(Answer.Served.class);
  }

  @ParameterizedTest
  @CsvSource({
    "127.0.0.1,FORBIDDEN_ADDRESS",
    // A DNS filter that answers for every outside name
    "127.0.0.2,PRIVATE_HERE"
  })
  void aPrivateAddressIsTheLinksFaultOnlyIfTheControlGetsNone(String control, Failure expected) {
    Network network = knowing(Map.of("control.test", control, "tide.test", "127.0.0.2"), "");
    assertThat(failure(network, "http://tide.test/")).isEqualTo(expected);
  }

  @Test
  void anAddressThatTunnelsHandOutIsRefusedAndProvesNothing() {
    Guard guard =
        new Guard(
            knowing(Map.of("control.test", "127.0.0.1", "tide.test", "100.64.0.7"), ""),
            Deadline.after(Duration.ofSeconds(20)));
    assertThatThrownBy(() -> guard.resolve("tide.test")).hasMessage(Failure.PRIVATE_HERE.name());
  }

  @Test
  void aRefusalIsTheServersOnlyIfTheControlAcceptsOnThatPort() throws IOException {
    // The site listens on 127.0.0.1. This socket holds the same port on 127.0.0.2, and refuses.
    try (Socket closed = new Socket()) {
      closed.bind(new InetSocketAddress(IpLiteral.parse("127.0.0.2"), site.port()));
      String port = ":" + site.port();
      Network network = Checks.NETWORK.with(AddressPolicy.allowing("127.0.0.0/30"));
      String url = "http://forbidden.test" + port;
      assertThat(failure(network.withControl(HttpUrl.get("http://control.test" + port)), url))
          .isEqualTo(Failure.REFUSED);
      assertThat(failure(network.withControl(HttpUrl.get(url)), url))
          .as("a firewall that refuses the control too")
          .isEqualTo(Failure.REFUSED_HERE);
      assertThat(failure(network, url))
          .as("a port that the control does not listen on")
          .isEqualTo(Failure.REFUSED_HERE);
      assertThat(failure(network, "http://127.0.0.2" + port))
          .as("a local address, which needs no control")
          .isEqualTo(Failure.REFUSED);
    }
  }
}

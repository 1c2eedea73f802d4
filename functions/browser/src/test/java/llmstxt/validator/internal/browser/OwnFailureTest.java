package llmstxt.validator.internal.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Proxies;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import llmstxt.validator.testkit.ForwardProxy;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import okhttp3.HttpUrl;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A browser that never gets the page has learned nothing about the site. */
class OwnFailureTest {
  private final TestClock clock = TestClock.manual();
  @TempDir private Path folder;
  @AutoClose private final ForwardProxy proxy = new ForwardProxy();

  private Visit.Ending visit(Installation installation, int seconds) {
    Network network =
        Network.of(AddressPolicy.PUBLIC)
            .with(
                (Resolver)
                    host -> {
                      throw new UnknownHostException(host);
                    })
            .withNamedHosts(Set.of("tide.test"))
            .with(Proxies.of(Map.of("https_proxy", proxy.address())));
    Deadline deadline = Deadline.after(Duration.ofSeconds(seconds));
    try (Fetcher fetcher = new Fetcher(network, deadline)) {
      return new Chromium(installation)
          .visit(HttpUrl.get("https://tide.test/"), fetcher, deadline)
          .ending();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          exit 1                                                                   | 20 | UNAVAILABLE
          head -c 1 <&3; printf '{"id":1,"result":{}}\\000' >&4; grep -qz id.:2 <&3 | 20 | UNAVAILABLE
          exec sleep 60                                                            | 1  | LATE
          """)
  void aBrowserThatDiesOrHangsBeforeThePage(String script, int seconds, Visit.Ending expected)
      throws IOException {
    Path program = Files.writeString(folder.resolve("chromium"), "#!/bin/sh\n" + script + "\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();
    assertThat(visit(new Installation(program, Map.of(), false), seconds)).isEqualTo(expected);
  }

  @Test
  void anAuthorityThatTheBrowserDoesNotKnow() throws IOException {
    HeldCertificate certificate =
        new HeldCertificate.Builder().addSubjectAlternativeName("tide.test").build();
    SSLContext tls =
        new HandshakeCertificates.Builder().heldCertificate(certificate).build().sslContext();
    try (Site site = new Site("127.0.0.1", tls).withDocs()) {
      proxy.route("tide.test", site);
      assertThat(visit(new Launches(folder).installation(), 40))
          .isEqualTo(Visit.Ending.UNAVAILABLE);
      assertThat(proxy.requests()).contains("CONNECT tide.test:443");
    }
  }

  @Test
  void aProxyThatRefusesTheBrowsersTunnel() throws IOException {
    assertThat(visit(new Launches(folder).installation(), 40)).isEqualTo(Visit.Ending.UNAVAILABLE);
    assertThat(proxy.requests()).contains("CONNECT tide.test:443");
  }

  @Test
  void theNextBrowserIsTriedAndTheErrorOfOneThatDiesIsShown() throws IOException {
    Path broken =
        Files.writeString(
            Files.createDirectory(folder.resolve("bin")).resolve("chromium"),
            "#!/bin/sh\n"
                + "echo '[7:7:0101/1.2:FATAL:zygote.cc:9] No usable sandbox!' >&2; echo '#0 0x55'"
                + " >&2\n");
    assertThat(broken.toFile().setExecutable(true)).isTrue();
    Path application =
        Files.createDirectories(folder.resolve("Applications/Chromium.app/Contents/MacOS"))
            .resolve("Chromium");
    Files.copy(
        new Launches(folder).installation().executable(),
        application,
        java.nio.file.StandardCopyOption.COPY_ATTRIBUTES);
    Map<String, String> machine =
        Map.of("PATH", broken.getParent().toString(), "HOME", folder.toString());

    try (Site site =
        new Site()
            .withDocs()
            .html(
                "/",
                "<!doctype html><form toolname=find tooldescription=Finds"
                    + " action=/guide.md></form>")) {
      Function<List<Installation>, WebMcp> check =
          found ->
              new Validator(
                      Environment.local(AddressPolicy.allowing("127.0.0.1"))
                          .with(new MonotonicClock(clock::nanoTime, clock::get))
                          .with(new Chromium(found.toArray(Installation[]::new))))
                  .validate(site.url("/"), Options.DEFAULTS)
                  .webmcp();
      assertThat(check.apply(Installation.find(machine)).status()).isEqualTo(Status.PRESENT);
      assertThat(check.apply(List.of(Installation.at(broken))).summary())
          .endsWith(broken + ": No usable sandbox!");
    }
  }
}

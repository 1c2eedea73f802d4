package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.testkit.ForwardProxy;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import okhttp3.Credentials;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command line behind a proxy with a private authority, in a process that resolves no name. */
class CompanyNetworkTest {
  private static final HeldCertificate ROOT =
      new HeldCertificate.Builder().certificateAuthority(0).build();

  @TempDir private Path folder;

  @AutoClose
  private final Site site =
      new Site(
              "127.0.0.1",
              new HandshakeCertificates.Builder()
                  .heldCertificate(
                      new HeldCertificate.Builder()
                          .signedBy(ROOT)
                          .addSubjectAlternativeName("tide.test")
                          .build())
                  .build()
                  .sslContext())
          .withDocs();

  @AutoClose
  private final ForwardProxy proxy =
      new ForwardProxy().route("tide.test", site).requiring(Credentials.basic("me", "secret"));

  private Cli run(Map<String, String> variables, String... arguments) throws Exception {
    Path err = folder.resolve("err");
    ProcessBuilder builder =
        new ProcessBuilder(
                Stream.concat(
                        Stream.of(
                            Programs.java(),
                            Programs.NO_DNS,
                            "-XX:TieredStopAtLevel=1",
                            "-XX:+UseSerialGC",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Main.class.getName()),
                        Stream.of(arguments))
                    .toList())
            .directory(folder.toFile())
            .redirectError(err.toFile());
    builder.environment().clear();
    builder.environment().put("HTTPS_PROXY", "http://me:secret@" + proxy.address());
    builder.environment().putAll(variables);
    Process process = builder.start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    Cli result = new Cli(process.waitFor(), out, Files.readString(err));
    assertThat(result.out() + result.err()).doesNotContain("secret");
    return result;
  }

  private Cli check(Map<String, String> variables) throws Exception {
    return run(variables, "check", "https://tide.test/", "--format", "json", "--chromium", "none");
  }

  private void writeBundle() throws IOException {
    Cli.write(
        folder.resolve("certs/company.pem"),
        "# Ours\n-----BEGIN CERTIFICATE-----\nbroken\n-----END CERTIFICATE-----\n"
            + ROOT.certificatePem());
  }

  @ParameterizedTest
  @CsvSource({"SSL_CERT_FILE,certs/company.pem", "SSL_CERT_DIR,certs"})
  void checkUsesTheProxyAndTheSystemsCertificates(String variable, String path) throws Exception {
    writeBundle();
    Cli run = check(Map.of(variable, path));
    assertThat(run.json().at("/llmsTxt/links/ok").asInt()).isEqualTo(2);
    assertThat(run.exit()).isZero();
  }

  @Test
  void starterDoesToo() throws Exception {
    writeBundle();
    run(Map.of("SSL_CERT_DIR", "certs"), "starter", "https://tide.test/");
    assertThat(site.requests()).contains("GET /robots.txt", "GET /");
  }

  @Test
  void withoutTheAuthorityTheSiteIsNotTrusted() throws Exception {
    Cli run = check(Map.of("SSL_CERT_FILE", "missing.pem"));
    assertThat(run.json().at("/llmsTxt/reason").asText()).isEqualTo("tls-failed");
    assertThat(run.err()).contains("SSL_CERT_FILE", "missing.pem");
    assertThat(site.requests()).isEmpty();
  }

  @Test
  void aHostInNoProxyIsLookedUpHere() throws Exception {
    assertThat(check(Map.of("no_proxy", ".test")).json().at("/llmsTxt/reason").asText())
        .isEqualTo("dns-failed");
    assertThat(proxy.requests()).isEmpty();
  }

  @Test
  void aMalformedProxyIsAWrongCall() throws Exception {
    Cli run = check(Map.of("https_proxy", "http://me:secret@proxy:port"));
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains("https_proxy");
  }
}

package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Texts;
import okhttp3.OkHttpClient;
import okhttp3.tls.Certificates;
import okhttp3.tls.HandshakeCertificates;

/** Trusts the certificates that this system does, such as a company's own, beside Java's. */
final class SystemTrust {
  /** Debian and Alpine, Red Hat (two), SUSE, and the BSDs. */
  private static final List<String> BUNDLES =
      List.of(
          "/etc/ssl/certs/ca-certificates.crt",
          "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
          "/etc/pki/tls/certs/ca-bundle.crt",
          "/etc/ssl/ca-bundle.pem",
          "/etc/ssl/cert.pem");

  /** The JDK's names for the stores of Windows and macOS. */
  private static final List<String> STORES =
      List.of("Windows-ROOT", "KeychainStore", "KeychainStore-ROOT");

  private static final Pattern PEM =
      Pattern.compile("-----BEGIN CERTIFICATE-----[^-]++-----END CERTIFICATE-----");

  private SystemTrust() {}

  static OkHttpClient client(Console console) {
    HandshakeCertificates.Builder builder =
        new HandshakeCertificates.Builder().addPlatformTrustedCertificates();
    Stream<File> bundle = BUNDLES.stream().map(File::new).filter(File::isFile).limit(1);
    Stream.of(
            bundle.flatMap(SystemTrust::pems),
            named(console, "SSL_CERT_FILE"),
            named(console, "SSL_CERT_DIR"))
        .flatMap(pems -> pems)
        .distinct()
        .flatMap(SystemTrust::decode)
        .forEach(builder::addTrustedCertificate);
    STORES.forEach(type -> inStore(type).forEach(builder::addTrustedCertificate));
    HandshakeCertificates trust = builder.build();
    return new OkHttpClient.Builder()
        .sslSocketFactory(trust.sslSocketFactory(), trust.trustManager())
        .build();
  }

  /** As with OpenSSL, a variable that leads nowhere does not stop the program. */
  private static Stream<String> named(Console console, String variable) {
    String paths = console.environment().getOrDefault(variable, "");
    if (paths.isEmpty()) {
      return Stream.empty();
    }
    List<String> found =
        Stream.of(paths.split(File.pathSeparator))
            .map(File::new)
            .flatMap(SystemTrust::pems)
            .toList();
    if (found.isEmpty()) {
      console.say(
          "warning: " + variable + ": no PEM certificate was found in " + Texts.quote(paths) + ".");
    }
    return found.stream();
  }

  /** The certificates in a file, or in the files of a folder. */
  private static Stream<String> pems(File path) {
    File[] files = path.listFiles();
    return (files == null ? Stream.of(path) : Stream.of(files))
        .filter(File::isFile)
        .flatMap(file -> PEM.matcher(read(file)).results())
        .map(MatchResult::group);
  }

  private static String read(File file) {
    try {
      return Files.readString(file.toPath(), ISO_8859_1);
    } catch (IOException e) {
      return "";
    }
  }

  /** One certificate that Java cannot read must not cost the rest of its bundle. */
  private static Stream<X509Certificate> decode(String pem) {
    try {
      return Stream.of(Certificates.decodeCertificatePem(pem));
    } catch (IllegalArgumentException e) {
      return Stream.empty();
    }
  }

  private static List<X509Certificate> inStore(String type) {
    List<X509Certificate> found = new ArrayList<>();
    try {
      KeyStore store = KeyStore.getInstance(type);
      store.load(null, null);
      for (String alias : Collections.list(store.aliases())) {
        if (store.isCertificateEntry(alias)
            && store.getCertificate(alias) instanceof X509Certificate certificate) {
          found.add(certificate);
        }
      }
    } catch (GeneralSecurityException | IOException e) {
      // This system has no such store.
    }
    return found;
  }
}

package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Objects;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;

/** The JDK's look-up, and the system's where the JDK sees no IPv6. */
final class SystemResolver implements Resolver {
  /** The exit code of getent for a name that does not exist. */
  private static final int NO_SUCH_NAME = 2;

  SystemResolver() {
    // A failed look-up is tried again, and must not be answered from the JDK's cache.
    java.security.Security.setProperty("networkaddress.cache.negative.ttl", "0");
  }

  @Override
  public List<InetAddress> lookup(String host) throws IOException {
    try {
      return List.of(InetAddress.getAllByName(host));
    } catch (UnknownHostException e) {
      List<InetAddress> overIpv6 = seesIpv6() ? List.of() : askTheSystem(host);
      if (overIpv6.isEmpty()) {
        throw e;
      }
      return overIpv6;
    }
  }

  /**
   * Lambda starts Java without IPv6, and a name that has nothing else then looks as if it did not
   * exist.
   */
  private static boolean seesIpv6() {
    try {
      java.nio.channels.DatagramChannel.open(java.net.StandardProtocolFamily.INET6).close();
      return true;
    } catch (IOException | UnsupportedOperationException e) {
      return false;
    }
  }

  /** The name's addresses of either family, or none if it does not exist. */
  private static List<InetAddress> askTheSystem(String host) throws IOException {
    if (System.getProperty("jdk.net.hosts.file") != null) {
      // The system does not know that file.
      throw new FetchException(Failure.DNS_FAILED);
    }
    try {
      Process getent =
          new ProcessBuilder("getent", "hosts", "--", host)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (java.io.BufferedReader lines = getent.inputReader(UTF_8)) {
        if (Deadline.after(Limits.CONNECT_TIME).await(getent.onExit()).isPresent()) {
          List<InetAddress> found =
              lines
                  .lines()
                  .map(line -> IpLiteral.parse(line.split("\\s", 2)[0]))
                  .filter(Objects::nonNull)
                  .toList();
          if (!found.isEmpty() || getent.exitValue() == NO_SUCH_NAME) {
            return found;
          }
        }
      } finally {
        getent.destroyForcibly();
      }
    } catch (IOException e) {
      // There is no getent.
    }
    throw new FetchException(Failure.DNS_FAILED);
  }
}

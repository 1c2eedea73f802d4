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

/** The JDK's look-up, which says "no such name" only where that is known. */
final class SystemResolver implements Resolver {
  /** How getent ends for a name that does not exist. */
  private static final int NO_SUCH_NAME = 2;

  SystemResolver() {
    // The JDK caches a failure without its cause, so "no answer" would come back as "no such name".
    java.security.Security.setProperty("networkaddress.cache.negative.ttl", "0");
  }

  @Override
  public List<InetAddress> lookup(String host) throws UnknownHostException {
    try {
      return List.of(InetAddress.getAllByName(host));
    } catch (UnknownHostException e) {
      if (host.equals(e.getMessage())) {
        // It came from that cache, which was in use before we could switch it off.
        throw undecided(host);
      }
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
  private static List<InetAddress> askTheSystem(String host) throws UnknownHostException {
    if (System.getProperty("jdk.net.hosts.file") != null) {
      // The system does not know that file.
      throw undecided(host);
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
    throw undecided(host);
  }

  /** In the C library's words for a look-up that got no answer. */
  private static UnknownHostException undecided(String host) {
    return new UnknownHostException(host + ": try again");
  }
}

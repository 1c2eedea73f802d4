package llmstxt.validator.internal.fetch;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Looks a name up. Tests supply their own. */
@FunctionalInterface
public interface Resolver {
  Resolver SYSTEM = system();

  /**
   * The JDK caches a failed look-up without its cause, so that "no answer" would come back looking
   * like "no such name". That cache is switched off; where it is too late for that, a failure
   * without a cause is taken for a passing one.
   */
  private static Resolver system() {
    java.security.Security.setProperty("networkaddress.cache.negative.ttl", "0");
    return host -> {
      try {
        return List.of(InetAddress.getAllByName(host));
      } catch (UnknownHostException e) {
        throw host.equals(e.getMessage()) ? new UnknownHostException(host + ": try again") : e;
      }
    };
  }

  List<InetAddress> lookup(String host) throws UnknownHostException;
}

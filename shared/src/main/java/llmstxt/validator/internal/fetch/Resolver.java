package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Looks a name up. Tests supply their own. */
@FunctionalInterface
public interface Resolver {
  Resolver SYSTEM = new SystemResolver();

  /**
   * The name's addresses.
   *
   * @throws UnknownHostException if it found none, which alone does not show that there are none
   * @throws IOException if the name may have addresses that this resolver cannot see
   */
  List<InetAddress> lookup(String host) throws IOException;
}

package llmstxt.validator.internal.fetch;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;

/** Looks a name up. Tests supply their own. */
@FunctionalInterface
public interface Resolver {
  Resolver SYSTEM = new SystemResolver();

  List<InetAddress> lookup(String host) throws UnknownHostException;
}

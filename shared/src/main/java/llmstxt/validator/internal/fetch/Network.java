package llmstxt.validator.internal.fetch;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;

/**
 * How the network is reached. It is shared by checks, and holds no connection or DNS answer.
 *
 * @param client the TLS settings, which are costly to load, and so are loaded at the first request
 * @param namedHosts the hosts that the user named, which are read even if only a proxy knows them
 * @param controls one outside host that is known to work, at each port that it listens on
 */
public record Network(
    AddressPolicy policy,
    Resolver resolver,
    Supplier<OkHttpClient> client,
    Proxies proxies,
    Set<String> namedHosts,
    List<HttpUrl> controls)
    implements Transport.Opener {
  private static final class Shared {
    static final OkHttpClient CLIENT = new OkHttpClient();
  }

  /** With the system's resolver, Java's trusted certificates, and no proxy. */
  public static Network of(AddressPolicy policy) {
    return new Network(
        policy,
        Resolver.SYSTEM,
        () -> Shared.CLIENT,
        Proxies.NONE,
        Set.of(),
        List.of(HttpUrl.get("https://example.com/"), HttpUrl.get("http://example.com/")));
  }

  @Override
  public Transport open(Deadline deadline) {
    return new Sockets(this, deadline);
  }

  public Network with(AddressPolicy other) {
    return new Network(other, resolver, client, proxies, namedHosts, controls);
  }

  public Network with(Resolver other) {
    return new Network(policy, other, client, proxies, namedHosts, controls);
  }

  public Network with(OkHttpClient other) {
    return withClient(() -> other);
  }

  public Network with(Proxies other) {
    return new Network(policy, resolver, client, other, namedHosts, controls);
  }

  public Network withClient(Supplier<OkHttpClient> other) {
    return new Network(policy, resolver, other, proxies, namedHosts, controls);
  }

  public Network withNamedHosts(Set<String> other) {
    return new Network(policy, resolver, client, proxies, other, controls);
  }

  public Network withControl(HttpUrl other) {
    return new Network(policy, resolver, client, proxies, namedHosts, List.of(other));
  }
}

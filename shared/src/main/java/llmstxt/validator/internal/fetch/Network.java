package llmstxt.validator.internal.fetch;

import java.util.function.Supplier;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.OkHttpClient;

/**
 * How the network is reached. It is shared by checks, and holds no connection or DNS answer.
 *
 * @param client the TLS settings, which are costly to load, and so are loaded at the first request
 */
public record Network(AddressPolicy policy, Resolver resolver, Supplier<OkHttpClient> client)
    implements Transport.Opener {
  private static final class Shared {
    static final OkHttpClient CLIENT = new OkHttpClient();
  }

  public static Network of(AddressPolicy policy) {
    return new Network(policy, Resolver.SYSTEM, () -> Shared.CLIENT);
  }

  @Override
  public Transport open(Deadline deadline) {
    return new Sockets(this, deadline);
  }

  public Network with(AddressPolicy other) {
    return new Network(other, resolver, client);
  }

  public Network with(Resolver other) {
    return new Network(policy, other, client);
  }

  public Network with(OkHttpClient other) {
    return new Network(policy, resolver, () -> other);
  }
}

package llmstxt.validator.internal.fetch;

import llmstxt.validator.internal.address.AddressPolicy;
import okhttp3.OkHttpClient;

/**
 * How the outside is reached. It is shared by validations, and holds no connection or DNS answer.
 *
 * @param client the TLS settings, which are costly to load
 */
public record Network(
    AddressPolicy policy, Resolver resolver, HostQuota quota, OkHttpClient client) {
  private static final OkHttpClient CLIENT = new OkHttpClient();

  public static Network of(AddressPolicy policy) {
    return new Network(policy, Resolver.SYSTEM, HostQuota.UNLIMITED, CLIENT);
  }

  public Network with(AddressPolicy other) {
    return new Network(other, resolver, quota, client);
  }

  public Network with(Resolver other) {
    return new Network(policy, other, quota, client);
  }

  public Network with(HostQuota other) {
    return new Network(policy, resolver, other, client);
  }

  public Network with(OkHttpClient other) {
    return new Network(policy, resolver, quota, other);
  }
}

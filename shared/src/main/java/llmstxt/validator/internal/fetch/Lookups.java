package llmstxt.validator.internal.fetch;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;

/** Looks each name up once, within a time limit. */
final class Lookups {
  /** A look-up cannot be interrupted, so it runs on a thread that may be left behind. */
  private static final ExecutorService THREADS = Workers.pool("dns", Limits.LOOKUPS_AT_ONCE);

  private final Resolver resolver;
  private final Deadline deadline;
  private final Map<String, Lookup> lookups = new ConcurrentHashMap<>();

  private record Lookup(Future<List<InetAddress>> answer, Deadline deadline) {}

  Lookups(Resolver resolver, Deadline deadline) {
    this.resolver = resolver;
    this.deadline = deadline;
  }

  /**
   * The host's addresses, or none if the resolver gave none.
   *
   * @throws FetchException if the look-up did not come to an end
   */
  List<InetAddress> addresses(String host) throws FetchException {
    InetAddress literal = IpLiteral.parse(host);
    if (literal != null) {
      return List.of(literal);
    }
    try {
      Lookup lookup =
          lookups.computeIfAbsent(
              host,
              name ->
                  new Lookup(
                      THREADS.submit(() -> resolver.lookup(name)),
                      deadline.within(Limits.CONNECT_TIME)));
      return lookup
          .deadline()
          .await(lookup.answer())
          .orElseThrow(() -> new FetchException(Failure.DNS_FAILED));
    } catch (RejectedExecutionException e) {
      throw new FetchException(Failure.DNS_FAILED);
    } catch (CompletionException e) {
      if (e.getCause() instanceof UnknownHostException) {
        return List.of();
      }
      throw new FetchException(Failure.DNS_FAILED);
    }
  }

  /** The host's addresses, or none if it has none or the look-up failed. */
  List<InetAddress> knownAddresses(String host) {
    try {
      return addresses(host);
    } catch (FetchException e) {
      return List.of();
    }
  }
}

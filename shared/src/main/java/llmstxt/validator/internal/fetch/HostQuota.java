package llmstxt.validator.internal.fetch;

/** Bounds the requests that all validations together send to one host. */
@FunctionalInterface
public interface HostQuota {
  HostQuota UNLIMITED = (host, wanted) -> true;

  /** Takes {@code wanted} requests from the host's allowance, or answers false. */
  boolean take(String host, int wanted);
}

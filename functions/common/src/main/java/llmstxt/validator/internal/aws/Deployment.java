package llmstxt.validator.internal.aws;

import static java.util.Objects.requireNonNull;

import java.time.InstantSource;
import java.util.function.Consumer;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.HostQuota;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;

/** Wires a deployed function from its environment. No variable can allow a non-public address. */
public final class Deployment {
  private Deployment() {}

  public static Service service() {
    return service(AddressPolicy.PUBLIC);
  }

  /** For a test of the packaged function, from a class that is not in the package. */
  public static Service service(AddressPolicy policy) {
    Clients clients = clients();
    InstantSource clock = InstantSource.system();
    Consumer<String> log = System.out::println;
    String browser = variable("BROWSER_FUNCTION");
    Environment environment =
        new Environment(
            Network.of(policy),
            HostQuota.UNLIMITED,
            new DynamoStore(clients, variable("TABLE_NAME"), clock, log),
            browser.isEmpty() ? Browser.NONE : new RemoteBrowser(clients, browser, log),
            clock,
            MonotonicClock.SYSTEM,
            () -> {},
            null,
            true);
    return new Service(
        environment,
        new Quotas.Settings(
            Long.parseLong(variable("CHECKS_PER_CALLER")),
            Long.parseLong(variable("REQUESTS_PER_HOST")),
            Long.parseLong(variable("CRAWLS_PER_DAY")),
            variable("ORIGIN_SECRET")),
        log);
  }

  public static Clients clients() {
    return Clients.of(variable("AWS_REGION"));
  }

  public static String variable(String name) {
    return requireNonNull(
        System.getenv(name), () -> "The environment variable " + name + " is not set");
  }
}

package llmstxt.validator.internal.local;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.Cidr;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.browser.Chromium;
import llmstxt.validator.internal.browser.Installation;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what may be fetched, and with which browser. */
final class EnvironmentOptions {
  @Option(
      names = "--allow-address",
      paramLabel = "IP|CIDR",
      description = "Also fetch this address, though it is not public. Repeatable.")
  private List<String> allowed = new ArrayList<>();

  @Option(
      names = "--chromium",
      paramLabel = "PATH|none",
      description =
          "The browser that confirms WebMCP tools. Default: the variable CHROMIUM, or else the one"
              + " on the PATH.")
  private @Nullable String chromium;

  Environment environment(Console console) {
    return Environment.local(policy()).with(browser(console));
  }

  private AddressPolicy policy() {
    try {
      return AddressPolicy.allowing(allowed.toArray(String[]::new));
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException("option-invalid", "--allow-address: " + e.getMessage());
    }
  }

  private Browser browser(Console console) {
    if (chromium == null) {
      return Installation.find(console.environment())
          .<Browser>map(Chromium::new)
          .orElse(Browser.NONE);
    }
    return chromium.equals("none")
        ? Browser.NONE
        : new Chromium(
            Installation.find(Map.of("CHROMIUM", chromium))
                .orElseThrow(
                    () ->
                        new InvalidInputException(
                            "option-invalid",
                            "--chromium: "
                                + Texts.quote(String.valueOf(chromium))
                                + " is not a program.")));
  }

  /** The environment, allowed also the addresses of the sites that the user named. */
  Environment trusting(Environment environment, List<String> urls) {
    return environment.with(
        Network.of(
            policy()
                .and(
                    urls.stream().flatMap(url -> addresses(url).stream()).map(Cidr::of).toList())));
  }

  private static List<InetAddress> addresses(String url) {
    String name = Target.parse(url).url().host();
    InetAddress literal = IpLiteral.parse(name);
    return literal != null
        ? List.of(literal)
        : Deadline.after(Limits.CONNECT_TIME)
            .await(Workers.start(() -> lookup(name)))
            .orElse(List.of());
  }

  private static List<InetAddress> lookup(String name) {
    try {
      return Resolver.SYSTEM.lookup(name);
    } catch (UnknownHostException e) {
      // The report will say so.
      return List.of();
    }
  }
}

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
import llmstxt.validator.internal.gather.tools.Browser;
import llmstxt.validator.internal.host.Host;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what may be fetched, and with which browser. */
final class HostOptions {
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

  Host host(Console console) {
    AddressPolicy policy;
    try {
      policy = AddressPolicy.allowing(allowed.toArray(String[]::new));
    } catch (IllegalArgumentException e) {
      throw new InvalidInputException("option-invalid", "--allow-address: " + e.getMessage());
    }
    return Host.local(policy).with(browser(console));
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

  /** The host, allowed also the addresses of the site that the user named. */
  static Host trusting(Host host, String url) {
    String name = Target.parse(url).url().host();
    InetAddress literal = IpLiteral.parse(name);
    List<InetAddress> addresses =
        literal != null
            ? List.of(literal)
            : Deadline.after(Limits.CONNECT_TIME)
                .await(Workers.start(() -> lookup(host, name)))
                .orElse(List.of());
    return host.with(
        host.network()
            .with(host.network().policy().and(addresses.stream().map(Cidr::of).toList())));
  }

  private static List<InetAddress> lookup(Host host, String name) {
    try {
      return host.network().resolver().lookup(name);
    } catch (UnknownHostException e) {
      // The report will say so.
      return List.of();
    }
  }
}

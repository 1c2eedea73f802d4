package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.UnknownHostException;
import java.util.List;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Resolver;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import llmstxt.validator.testkit.Tripwire;

/** Validators for loopback sites. No name is ever looked up for real. */
public final class Checks {
  /** Whether Maven's profile "full" is on. */
  public static final boolean FULL = Boolean.getBoolean("test.full");

  /** Names under ".test" are on 127.0.0.1, "forbidden.test" on 127.0.0.2, and no other exists. */
  public static final Resolver RESOLVER =
      host -> {
        if (!host.endsWith(".test")) {
          throw new UnknownHostException(host);
        }
        return List.of(
            IpLiteral.parse(host.equals("forbidden.test") ? Tripwire.ADDRESS : "127.0.0.1"));
      };

  /** Its control resolves, and is on a port that no test uses, so it is never connected to. */
  public static final Network NETWORK =
      Network.of(AddressPolicy.allowing("127.0.0.1"))
          .with(RESOLVER)
          .withControl(okhttp3.HttpUrl.get("http://control.test:7/"));

  private Checks() {}

  /** On a clock of its own, so that no check waits, or runs out of time on a busy machine. */
  public static Environment environment() {
    return Environment.local(AddressPolicy.PUBLIC).with(NETWORK).with(monotonic(new TestClock()));
  }

  public static MonotonicClock monotonic(TestClock clock) {
    return new MonotonicClock(clock::nanoTime, clock::get);
  }

  public static Report check(Site site) {
    return check(site.url("/"), Options.DEFAULTS);
  }

  public static Report check(String url, Options options) {
    return new Validator(environment()).validate(url, options);
  }

  public static Report draft(String text) {
    return new Validator(environment())
        .validateDraft(
            text.getBytes(UTF_8), "https://tide.test/", Options.DEFAULTS.links(LinkMode.NONE));
  }

  public static List<String> rules(Report report) {
    return report.findings().stream().map(Finding::rule).toList();
  }

  /** Each link's verdict, with its reason or else its kind. The report must be in full detail. */
  public static List<String> verdicts(Report report) {
    return report.llmsTxt().outline().sections().get(0).links().stream()
        .map(link -> link.verdict() + " " + (link.reason() == null ? link.kind() : link.reason()))
        .toList();
  }

  public static Finding finding(Report report, String rule) {
    assertThat(rules(report)).contains(rule);
    return report.findings().get(rules(report).indexOf(rule));
  }
}

package llmstxt.validator.internal.layers.a2a.rules;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.layers.a2a.evidence.Probe;
import llmstxt.validator.internal.layers.a2a.evidence.PublishedCard;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class EndpointInsecure extends Rule<PublishedCard> {
  EndpointInsecure() {
    super(
        About.spec(
                "a2a-endpoint-insecure",
                Severity.WARNING,
                "An endpoint uses plain http",
                "The specification requires https in production, since messages and credentials"
                    + " pass through it.",
                "Put the https address in the card. Behind a proxy, set the public URL rather than"
                    + " deriving it from the request.")
            .in(Layer.A2A));
  }

  @Override
  public void check(PublishedCard agent, Findings findings) {
    for (Probe probe : agent.probes()) {
      HttpUrl url = Urls.resolve(null, probe.endpoint().url());
      if (url != null && !url.isHttps() && !Urls.isLocal(url.host())) {
        findings.add("{} is {}.", probe.endpoint().field(), url).at(url);
      }
    }
  }
}

package llmstxt.validator.internal.layers.llmstxt.rules.links;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Mentions;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class LinkLocal extends Rule<LlmsFile> {
  LinkLocal() {
    super(
        About.advice(
                "link-local",
                Severity.ERROR,
                "A link leads to a private address",
                "It works only on its author's machine or network. Usually the file was built with"
                    + " a development URL.",
                "Use the site's public address.")
            .many("{} links lead to a private address"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    SharedCauses causes = new SharedCauses(file);
    for (Link link : in(file)) {
      causes.explain(link, findings.add(link, "{} is not on the public internet.", link.address()));
    }
  }

  /**
   * The links to private hosts. A draft without a URL may be meant for such a host, so its links
   * count only if they did not work and a second check would say the same.
   */
  static List<Link> in(LlmsFile file) {
    Map<String, Boolean> isLocal = new HashMap<>();
    List<Link> local =
        file.document().targets().values().stream()
            .filter(
                link ->
                    !file.isOwnHost(link)
                        && isLocal.computeIfAbsent(
                            requireNonNull(link.url()).host(), Urls::isLocal))
            .filter(
                link ->
                    file.document().hasUrl()
                        || !(file.verdict(link) instanceof LinkVerdict.Ok
                            || file.verdict(link).mayChange()))
            .toList();
    Set<HttpUrl> mentioned = local.isEmpty() ? Set.of() : Mentions.localAddresses(file.document());
    return local.stream().filter(link -> !mentioned.contains(link.url())).toList();
  }
}

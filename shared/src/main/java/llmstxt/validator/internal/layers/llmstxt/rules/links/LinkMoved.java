package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class LinkMoved extends Rule<LlmsFile> {
  LinkMoved() {
    super(
        About.advice(
                "link-moved",
                Severity.INFO,
                "A link has moved permanently",
                "A redirect costs an agent a request, and some agents do not follow it.",
                "Link to the address that answers.")
            .many("{} links have moved permanently"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Link link : file.verdicts().isEmpty() ? List.<Link>of() : file.document().links()) {
      if (file.verdict(link) instanceof LinkVerdict.Ok ok
          && ok.moved()
          && link.url() != null
          && Urls.sameSite(link.url(), ok.url())) {
        Occurrence found = findings.add(link, "{} has moved to {}.", link.address(), ok.url());
        // A move to another path may pin a language or a version, which is the owner's choice.
        // Where both addresses are listed, the edit would merge two links.
        if (isSamePage(link.url(), ok.url())
            && link.form() == Link.Form.INLINE
            && !file.document().targets().containsKey(ok.url())
            && (!link.isRelative() || Urls.sameOrigin(link.url(), ok.url()))) {
          found.fix(
              new Edit(
                  link.target(),
                  Edit.destination(
                      link.isRelative()
                          ? withOtherSlash(link, ok.url())
                          : ok.url() + link.fragment())));
        } else {
          found.suggest(ok.url() + link.fragment());
        }
      }
    }
  }

  /** Keeps a relative link relative. On the same origin, only the trailing slash can differ. */
  private static String withOtherSlash(Link link, HttpUrl to) {
    return link.destination()
        .replaceFirst("^([^?#]*?)/?(?=[?#]|$)", to.encodedPath().endsWith("/") ? "$1/" : "$1");
  }

  private static boolean isSamePage(HttpUrl from, HttpUrl to) {
    return (to.isHttps() || !from.isHttps()) && bare(from).equals(bare(to));
  }

  private static String bare(HttpUrl url) {
    return url.toString().replaceFirst("^https?:", "").replaceFirst("^([^?]*?)/?(\\?|$)", "$1$2");
  }
}

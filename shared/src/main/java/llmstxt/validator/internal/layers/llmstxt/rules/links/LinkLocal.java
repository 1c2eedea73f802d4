package llmstxt.validator.internal.layers.llmstxt.rules.links;

import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.Verdict;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Example;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkLocal extends Rule<Listing> {
  LinkLocal() {
    super(
        About.advice(
            "link-local",
            Severity.ERROR,
            "A link leads to a private address",
            "It works only on its author's machine or network. Usually the file was built with a"
                + " development URL.",
            "Use the site's public address."));
  }

  @Override
  public Example example() {
    return Example.ofLinks(
        "- [Guide](http://localhost:3000/guide.md): How to read a table",
        "- [Guide](/guide.md): How to read a table");
  }

  @Override
  public void check(Listing file, Findings findings) {
    SharedCauses causes = new SharedCauses(file);
    for (Link link : file.document().targets().values()) {
      if (applies(file, link)) {
        causes.explain(
            link, findings.add(link, "{} is not on the public internet.", link.address()));
      }
    }
  }

  /** Above the sections, "open http://localhost:3000" is an instruction until it is asked for. */
  static boolean applies(Listing file, Link link) {
    return link.url() != null
        && !file.isOwnHost(link)
        && Urls.isLocal(link.url().host())
        && (file.document().hasUrl()
            || !(file.verdict(link) instanceof Verdict.Ok || file.verdict(link).mayChange()))
        && (link.isNamed()
            || file.verdict(link) instanceof Verdict.Broken
            || file.document().isH2(link.section()));
  }
}

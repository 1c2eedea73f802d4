package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkSchemeMissing extends Rule<LlmsFile> {
  private static final Pattern DOMAIN =
      Pattern.compile(
          "(?:www\\.[\\w.-]+|[\\w.-]+\\.(?:com|org|net|io|dev|app|co|edu|gov))(?:[/?#].*)?");

  LinkSchemeMissing() {
    super(
        About.advice(
                "link-scheme-missing",
                Severity.ERROR,
                "A link starts with a domain, but no scheme",
                "Without \"https://\" it is a relative link, and the domain is taken for a folder"
                    + " on this site.",
                "Put \"https://\" in front.")
            .many("{} links start with a domain, but no \"https://\""));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Link link : file.document().targets().values()) {
      if (applies(file, link)) {
        findings
            .add(link, "{} is read as a path on this site.", link.destination())
            .suggest("https://" + link.destination());
      }
    }
  }

  static boolean applies(LlmsFile file, Link link) {
    return !link.destination().startsWith("http")
        && DOMAIN.matcher(link.destination()).matches()
        && !(file.verdict(link) instanceof LinkVerdict.Ok)
        // A folder may really be named like a domain, which only the link's answer can show.
        && !file.verdict(link).mayChange();
  }
}

package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

final class LinkMalformed extends Rule<LlmsFile> {
  private static final Pattern WEB_SCHEME =
      Pattern.compile("(?:h+t+p+s*|htttps?|ttps?|hhtps?):|https?//", CASE_INSENSITIVE);
  private static final Pattern SOUND_START =
      Pattern.compile("https?://(?!https?[:/])[^/]", CASE_INSENSITIVE);

  LinkMalformed() {
    super(
        About.spec(
                "link-malformed",
                Severity.ERROR,
                "A link does not parse",
                "Parsers read it as plain text, or cannot use its address, so the page is lost.",
                "Write it as [name](https://…), with nothing between the brackets and the"
                    + " parentheses, and %20 for a space in the address.")
            .many("{} links do not parse"));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    for (Link link : file.document().links()) {
      String destination = link.destination();
      if (link.form() == Link.Form.MALFORMED) {
        reportSyntax(file.source(), link, findings);
      } else if (!link.isTemplate()
          && !(link.url() != null && isPlainlySound(destination))
          && WEB_SCHEME.matcher(destination).lookingAt()
          && (link.url() == null || !SOUND_START.matcher(destination).lookingAt())) {
        // Browsers and HTTP libraries repair some of these silently, each in its own way.
        findings.add(link, "{} is not a valid web address.", destination);
      }
    }
  }

  private static boolean isPlainlySound(String destination) {
    return destination.startsWith("https://")
        && destination.length() > 8
        && "h/".indexOf(destination.charAt(8)) < 0;
  }

  private static void reportSyntax(Source source, Link link, Findings findings) {
    boolean hasSpace = link.destination().contains(" ");
    Occurrence found =
        findings
            .add(
                link.span(),
                hasSpace
                    ? "The address {} has a space in it, so Markdown sees no link."
                    : "Markdown sees no link in {}.",
                hasSpace ? link.destination() : source.text(link.span()))
            .at(link.address());
    // Words after the address may be a title that lacks its quotation marks.
    if (!hasSpace || link.destination().matches("[^\"']*(?:/[^ ]*|\\.\\w{2,5})")) {
      String marker = link.name().replaceFirst("^(\\s*[-*+] )?.*", "$1");
      found.fix(
          new Edit(
              link.span(),
              marker + Edit.link(link.name().substring(marker.length()), link.destination())));
    }
  }
}

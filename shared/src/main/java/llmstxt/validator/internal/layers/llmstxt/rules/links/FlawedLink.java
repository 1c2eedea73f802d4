package llmstxt.validator.internal.layers.llmstxt.rules.links;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.Flaw;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

/** One rule for each thing that can be wrong in how a working link is served. */
final class FlawedLink extends Rule<LlmsFile> {

  static final List<Rule<LlmsFile>> ALL =
      Stream.of(Flaw.Kind.values()).<Rule<LlmsFile>>map(FlawedLink::new).toList();

  private final Flaw.Kind kind;

  private FlawedLink(Flaw.Kind kind) {
    super(about(kind));
    this.kind = kind;
  }

  private static About about(Flaw.Kind kind) {
    return switch (kind) {
      case ANCHOR_MISSING ->
          About.advice(
                  "link-anchor-missing",
                  Severity.WARNING,
                  "A link points to an anchor that its page does not have",
                  "The heading was probably renamed or moved, so the page may no longer answer what"
                      + " the link promises.",
                  "Correct what follows the \"#\", or link to the page that now has this part.")
              .many("{} links point to an anchor that their page does not have");
      case LABELLED_BINARY ->
          About.advice(
                  "markdown-labelled-binary",
                  Severity.WARNING,
                  "A Markdown file is served as a download",
                  "Agents choose how to read an answer by its Content-Type, and many skip what is"
                      + " not labelled as text.",
                  "Serve .md files as text/markdown; charset=utf-8. In nginx, add \"text/markdown"
                      + " md;\" to mime.types.")
              .many("{} Markdown files are served as downloads");
      case VARY_MISSING ->
          About.advice(
              "markdown-vary-missing",
              Severity.WARNING,
              "Caches may give a page's Markdown to browsers",
              "One address gives HTML or Markdown, by the Accept header. Without \"Vary: Accept\","
                  + " a cache keeps whichever came first, and serves it to everyone.",
              "Send \"Vary: Accept\" with both the Markdown and the HTML.");
      case REFUSED_WHEN_PREFERRED ->
          About.advice(
                  "markdown-refused",
                  Severity.WARNING,
                  "A live page fails for agents that prefer Markdown",
                  "Many coding agents ask for Markdown first, and accept HTML too. For them this"
                      + " page is dead.",
                  "Where a page has no Markdown version, answer with its HTML.")
              .many("{} live pages fail for agents that prefer Markdown");
      case ALTERNATE_DEAD ->
          About.advice(
                  "markdown-alternate-dead",
                  Severity.WARNING,
                  "A page names a Markdown version that is not there",
                  "An agent that follows rel=\"alternate\" leaves a working page for a dead end.",
                  "Publish the Markdown file, or leave the <link> out of pages that have none.")
              .many("{} pages name a Markdown version that is not there");
    };
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    if (file.verdicts().isEmpty()) {
      return;
    }
    Map<HttpUrl, List<Flaw>> ofTrials =
        file.around().markdown().stream().collect(toMap(MarkdownTrial::page, MarkdownTrial::flaws));
    // Anchors are checked for every link. The other flaws are reported once for each URL.
    for (Link link :
        kind == Flaw.Kind.ANCHOR_MISSING
            ? file.document().links()
            : file.document().targets().values()) {
      if (file.verdict(link) instanceof LinkVerdict.Ok ok) {
        Stream.concat(
                ok.content().flaws().stream(),
                ofTrials.getOrDefault(link.url(), List.of()).stream())
            .filter(
                flaw ->
                    flaw.kind() == kind
                        && (kind != Flaw.Kind.ANCHOR_MISSING
                            || link.fragment().equals("#" + flaw.detail())))
            .forEach(flaw -> findings.add(link, "{} {}.", link.address(), seen(flaw)));
      }
    }
  }

  private static Message seen(Flaw flaw) {
    return switch (flaw.kind()) {
      case ANCHOR_MISSING -> Message.of("has no heading or anchor named {}", flaw.detail());
      case LABELLED_BINARY ->
          flaw.detail().isEmpty()
              ? Message.of("is served without a Content-Type")
              : Message.of("is served as {}", flaw.detail());
      case VARY_MISSING ->
          Message.of("gives Markdown on request, with {} and no Vary: Accept", flaw.detail());
      case REFUSED_WHEN_PREFERRED ->
          Message.of(
              "works in a browser. Asked for Markdown or else HTML, it {}",
              Message.of(flaw.detail()));
      case ALTERNATE_DEAD ->
          Message.of("names {} as its Markdown version, which gives none", flaw.detail());
    };
  }
}

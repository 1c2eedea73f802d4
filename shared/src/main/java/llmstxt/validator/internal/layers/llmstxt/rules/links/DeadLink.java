package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.Severity;

/** One rule for each kind of dead link, since each has its own remedy. */
final class DeadLink extends Rule<LlmsFile> {

  static final List<Rule<LlmsFile>> ALL =
      List.of(
          new DeadLink(
              About.advice(
                      "link-broken",
                      Severity.ERROR,
                      "A link is dead",
                      "An agent that follows it gets an error, and may give up on the site or"
                          + " invent the answer.",
                      "Correct the address, or remove the item.")
                  .many("{} links are dead"),
              LinkVerdict.Fault.NOT_FOUND,
              LinkVerdict.Fault.UNREACHABLE,
              LinkVerdict.Fault.FORBIDDEN_ADDRESS),
          new DeadLink(
              About.advice(
                      "link-soft-404",
                      Severity.ERROR,
                      "A link gives a 'not found' page, or nothing",
                      "The server says that all is well, so ordinary link checkers pass it, but the"
                          + " page is not there.",
                      "Correct the address, or remove the item. Have the server answer 404 for"
                          + " pages that do not exist.")
                  .many("{} links give a 'not found' page, or nothing"),
              LinkVerdict.Fault.SOFT_404,
              LinkVerdict.Fault.EMPTY),
          new DeadLink(
              About.advice(
                      "link-catch-all",
                      Severity.ERROR,
                      "A link gives the same page as any wrong address",
                      "The site sends this same page for any address. Whatever a browser goes on to"
                          + " show, an agent gets nothing of the page that it asked for.",
                      "Publish a Markdown file or a pre-rendered page at this address, or correct"
                          + " the link.")
                  .many("{} links give the same page as any wrong address"),
              LinkVerdict.Fault.CATCH_ALL),
          new DeadLink(
              About.advice(
                      "link-html-as-markdown",
                      Severity.ERROR,
                      "A link promises Markdown, and gives an HTML page",
                      "A rewrite or a header rule matches the address, but the Markdown file behind"
                          + " it is missing.",
                      "Publish the Markdown file at this address, or link to the page itself.")
                  .many("{} links promise Markdown, and give an HTML page"),
              LinkVerdict.Fault.HTML_AS_MARKDOWN),
          new DeadLink(
              About.advice(
                      "link-hollow",
                      Severity.ERROR,
                      "A link gives a file with its content missing",
                      "The file is there, but an agent that follows the link learns nothing. Often"
                          + " the page's text comes from a component or a template that the"
                          + " Markdown export does not run. For llms-full.txt, the build's log may"
                          + " say why the pages were left out.",
                      "Export the Markdown from the rendered page, or link to the HTML page.")
                  .many("{} links give a file with its content missing"),
              LinkVerdict.Fault.HOLLOW));

  private final Set<LinkVerdict.Fault> faults;

  private static final Occurrence.Cause WALL =
      new Occurrence.Cause(
          "wall",
          "Every link gives the same short page as an address that does not exist. It may be a bot"
              + " wall, or the site's answer for pages that are missing.",
          "Open a link with curl. If it shows a wall, let automated readers through. If not,"
              + " publish the pages or correct the links.");

  private static final Occurrence.Cause EMPTY =
      new Occurrence.Cause(
          "empty",
          "The file is there, and it is empty.",
          "Look in the build's log for why the export wrote nothing. If the page is gone, remove"
              + " the item.");

  private DeadLink(About about, LinkVerdict.Fault... faults) {
    super(about);
    this.faults = Set.of(faults);
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    SharedCauses causes = new SharedCauses(file);
    List<LinkVerdict> own =
        file.linksThatAre(LinkVerdict.class).entrySet().stream()
            .filter(link -> file.isOwnHost(link.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    boolean mayBeWall =
        own.size() > 1
            && own.stream()
                .allMatch(link -> link instanceof LinkVerdict.Broken dead && dead.mayBeWall());
    Set<Link> local = new HashSet<>(file.verdicts().isEmpty() ? List.of() : LinkLocal.in(file));
    file.linksThatAre(LinkVerdict.Broken.class)
        .forEach(
            (link, broken) -> {
              if (faults.contains(broken.fault())
                  && !local.contains(link)
                  && !LinkSchemeMissing.applies(file, link)) {
                causes.explain(
                    link,
                    findings
                        .add(link, "{} {}.", link.address(), broken.seen())
                        .because(
                            mayBeWall && broken.mayBeWall()
                                ? WALL
                                : broken.fault() == LinkVerdict.Fault.EMPTY ? EMPTY : null));
              }
            });
  }
}

package llmstxt.validator.internal.layers.llmstxt.rules.links;

import java.util.List;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Example;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Reply;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Severity;

final class SitemapSectionLeftOut extends Rule<Listing> {
  SitemapSectionLeftOut() {
    super(
        About.advice(
            "sitemap-section-left-out",
            Severity.INFO,
            "A part of the site has no link in the file",
            "An agent that goes by the file will not know of it. A good file is a selection, so"
                + " this costs no points.",
            "If agents should know of it, link to its main page."));
  }

  @Override
  public Example example() {
    return Example.ofLinks(
            "- [Guide](/guide.md): How to read a table",
            "- [Guide](/guide.md): How to read a table\n- [Blog](/blog/): News from the harbours")
        .given(
            Reply.of(
                "/sitemap.xml",
                Reply.Kind.XML,
                """
                <urlset>
                  <url><loc>https://tide.example/blog/1</loc></url>
                  <url><loc>https://tide.example/blog/2</loc></url>
                  <url><loc>https://tide.example/blog/3</loc></url>
                </urlset>\
                """),
            Reply.html("/blog/", "<h1>Blog</h1>"));
  }

  @Override
  public void check(Listing file, Findings findings) {
    LlmsTxt.Coverage coverage = Reach.coverage(file);
    for (LlmsTxt.Area area : coverage == null ? List.<LlmsTxt.Area>of() : coverage.leftOut()) {
      findings
          .add("The sitemap has {} pages under {}.", area.pages(), area.path())
          .at(file.document().url().resolve(area.path()));
    }
  }
}

package llmstxt.validator.internal.layers.llmstxt.rules.file;

import static java.util.Objects.requireNonNull;

import java.util.List;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.Crawlers;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;

final class RobotsBlocksLinks extends Rule<LlmsFile> {
  RobotsBlocksLinks() {
    super(
        About.advice(
            "robots-blocks-links",
            Severity.WARNING,
            "robots.txt blocks AI agents from linked pages",
            "The file invites agents to pages that robots.txt forbids them. It is an error if that"
                + " shuts most agents out of most pages.",
            "Allow these pages in robots.txt, or take them out of the file."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Robots robots = file.around().robotsRead().orElse(null);
    if (robots == null) {
      return;
    }
    // Agents that are blocked from the llms.txt itself are reported by robots-blocks-file.
    List<String> blockedFromFile = robots.shutOutOf(file.document().url());
    long workLeft = Limits.ROBOTS_WORK;
    for (Link link : file.document().targets().values()) {
      HttpUrl url = requireNonNull(link.url());
      workLeft -= (long) robots.ruleCount() * url.toString().length();
      if (workLeft < 0) {
        return;
      }
      List<String> shutOut =
          robots.shutOutOf(url).stream().filter(name -> !blockedFromFile.contains(name)).toList();
      if (!shutOut.isEmpty()) {
        findings
            .add(link, "robots.txt forbids {} to {}.", url, Message.of(String.join(", ", shutOut)))
            .weighing((double) shutOut.size() / Crawlers.readers().size());
      }
    }
  }
}

package llmstxt.validator.internal.layers.llmstxt.rules.file;

import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Crawlers;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;

final class RobotsBlocksFile extends Rule<LlmsFile> {
  RobotsBlocksFile() {
    super(
        About.advice(
            "robots-blocks-file",
            Severity.WARNING,
            "robots.txt blocks AI agents from the file",
            "Agents that fetch for a user or for a search, and obey robots.txt, will never read the"
                + " llms.txt that was written for them. It is an error if most of them are shut"
                + " out.",
            "Unless that is the intent, add Allow lines for the file and its pages to those agents'"
                + " groups in robots.txt. Crawlers that only collect training text may stay"
                + " refused: "
                + String.join(", ", Crawlers.TRAINING.names())
                + "."));
  }

  @Override
  public void check(LlmsFile file, Findings findings) {
    Robots robots = file.around().robotsRead().orElse(null);
    List<String> shutOut = robots == null ? List.of() : robots.shutOutOf(file.document().url());
    if (!shutOut.isEmpty()) {
      double share = (double) shutOut.size() / Crawlers.readers().size();
      findings
          .add("robots.txt forbids the file to {}.", Message.of(String.join(", ", shutOut)))
          .at(Urls.at(file.document().url(), "/robots.txt"))
          .weighing(share);
    }
  }
}

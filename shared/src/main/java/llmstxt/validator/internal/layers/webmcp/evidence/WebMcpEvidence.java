package llmstxt.validator.internal.layers.webmcp.evidence;

import java.util.ArrayList;
import java.util.List;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.OpenQuestion;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/**
 * What was seen of a page's WebMCP tools.
 *
 * @param subject the page that was asked
 */
public record WebMcpEvidence(HttpUrl subject, Outcome<WebMcpPage> page, List<Step> steps)
    implements LayerEvidence {
  @Override
  public List<OpenQuestion> openQuestions() {
    return page.match(
        WebMcpEvidence::openQuestions,
        none -> List.of(),
        why -> List.of(why.leaves("The page could not be read for WebMCP tools.")));
  }

  /**
   * A page that only a browser or a tool run could confirm has the status "declared". That is not
   * an open question.
   */
  private static List<OpenQuestion> openQuestions(WebMcpPage page) {
    List<OpenQuestion> openQuestions = new ArrayList<>();
    if (page.visit() != null) {
      page.visit()
          .unanswered()
          .filter(Obstacle::mayPass)
          .ifPresent(
              why -> openQuestions.add(why.leaves("The page could not be tried in a browser.")));
    }
    page.unseenCode().stream()
        .filter(why -> why.mayPass() || page.isUndecided())
        .forEach(
            why ->
                openQuestions.add(
                    why.leaves("Not all of the page's code could be checked for WebMCP tools.")));
    page.tools().stream()
        .flatMap(tool -> tool.backing().unanswered().filter(Obstacle::mayPass).stream())
        .forEach(
            why ->
                openQuestions.add(
                    why.leaves("It is not known whether anything answers a WebMCP form.")));
    return openQuestions;
  }
}

package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.OpenQuestion;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import okhttp3.HttpUrl;

/**
 * What was seen of a site's llms.txt, or of a draft.
 *
 * @param siteBuilder the tools that the site's page says it was made with, or ""
 * @param links which links were to be checked
 */
public record LlmsTxtEvidence(
    Search search, Outcome<LlmsFile> file, String siteBuilder, LinkMode links)
    implements LayerEvidence {
  @Override
  public Optional<HttpUrl> source() {
    return file.seen().map(llmsFile -> llmsFile.document().url());
  }

  @Override
  public List<OpenQuestion> openQuestions() {
    List<OpenQuestion> openQuestions = new ArrayList<>();
    file.unanswered()
        .ifPresent(
            why -> openQuestions.add(why.leaves("The llms.txt could not be read.").cuttingShort()));
    search
        .unanswered()
        .forEach(
            why ->
                openQuestions.add(
                    why.leaves("Not every place where an llms.txt may be could be checked.")));
    file.seen().ifPresent(llmsFile -> openQuestions.addAll(OpenQuestions.about(llmsFile, links)));
    return openQuestions;
  }

  @Override
  public Optional<LayerEvidence> unjudged() {
    return Optional.of(
        new LlmsTxtEvidence(
            search,
            Outcome.unknown(
                Obstacle.of(Reason.TIMED_OUT, null, "Time ran out before the file was judged.")
                    .with(Obstacle.Nature.OUT_OF_TIME)),
            siteBuilder,
            links));
  }

  /** A few links without a verdict leave a report complete, yet they may soon have one. */
  @Override
  public boolean isSettled() {
    return openQuestions().isEmpty()
        && file.seen().stream()
            .flatMap(LlmsFile::withNested)
            .flatMap(llmsFile -> llmsFile.verdicts().values().stream())
            .noneMatch(LinkVerdict::mayChange);
  }
}

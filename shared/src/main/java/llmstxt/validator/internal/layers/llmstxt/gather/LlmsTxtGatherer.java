package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.check.Inquiry;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Layer;

/** Finds the llms.txt that covers an address, and follows it. */
public final class LlmsTxtGatherer {
  private LlmsTxtGatherer() {}

  public static LlmsTxtEvidence gather(Inquiry inquiry) {
    Supplier<Outcome<Page>> page = () -> inquiry.page().join().asPage();
    if (inquiry.resumed() != null
        && inquiry.resumed().layers().get(Layer.LLMS_TXT) instanceof LlmsTxtEvidence soFar
        && soFar.search().unanswered().stream().noneMatch(Obstacle::isOurs)) {
      return new LlmsTxtEvidence(
          soFar.search(),
          soFar.file().map(file -> Follower.follow(inquiry.fetcher(), file, LinkMode.ALL, page)),
          soFar.siteBuilder(),
          LinkMode.ALL);
    }
    Discovery discovery = new Discovery(inquiry);
    Function<Outcome<Answer.Served>, Outcome<Listing>> follow =
        found ->
            found.map(
                file ->
                    Follower.follow(
                        inquiry.fetcher(),
                        withProgress(FileReader.read(file, inquiry.options().encoding()), inquiry),
                        inquiry.options().links(),
                        page));
    Outcome<Answer.Served> nearest = discovery.byPath();

    // The page may name another file, but a slow page must not use up the time for the links.
    Deadline deadline = inquiry.fetcher().deadline();
    boolean isPageSlow =
        nearest instanceof Outcome.Yes
            && deadline
                .within(deadline.remaining().dividedBy(3))
                .within(Limits.PAGE_HINT_TIME)
                .await(inquiry.page())
                .isEmpty();
    CompletableFuture<Outcome<Listing>> meanwhile =
        isPageSlow ? Workers.start(() -> follow.apply(nearest)) : null;

    Outcome<Answer.Served> chosen = discovery.byPage(nearest);
    Outcome<Listing> file =
        meanwhile != null && chosen.equals(nearest) ? meanwhile.join() : follow.apply(chosen);
    Page html = inquiry.page().join().page();
    return new LlmsTxtEvidence(
        discovery.conclude(chosen),
        file,
        html == null ? "" : html.generator(),
        inquiry.options().links());
  }

  /** The same file as an earlier part of this check followed it, if there was one. */
  private static Listing withProgress(Listing file, Inquiry inquiry) {
    return inquiry.resumed() != null
            && inquiry.resumed().layers().get(Layer.LLMS_TXT) instanceof LlmsTxtEvidence soFar
            && soFar.file() instanceof Outcome.Yes<Listing> earlier
            && earlier.value().document().url().equals(file.document().url())
        ? earlier.value()
        : file;
  }
}

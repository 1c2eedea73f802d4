package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.PageSummary;

/** Finds the llms.txt that covers an address, and follows it. */
public final class LlmsTxtGatherer {
  private LlmsTxtGatherer() {}

  public static LlmsTxtEvidence gather(CheckContext context) {
    CompletableFuture<Fetched> page = Workers.start(() -> context.page(Purpose.PAGE_POINTERS));
    Plan plan = context.plan();
    Function<Outcome<Answer.Served>, Outcome<LlmsFile>> follow =
        found ->
            found.map(
                file ->
                    FileFollower.follow(
                        context.crawl(), FileReader.read(file, plan.encoding()), plan, page::join));
    Discovery discovery = new Discovery(context);
    Outcome<Answer.Served> nearest = discovery.byPath();
    // The page may name another file, but a slow page must not use up the time for the links.
    Deadline deadline = context.crawl().fetcher().deadline();
    boolean isPageSlow =
        nearest instanceof Outcome.Yes
            && deadline
                .within(deadline.remaining().dividedBy(3))
                .within(Limits.PAGE_HINT_TIME)
                .await(page)
                .isEmpty();
    CompletableFuture<Outcome<LlmsFile>> meanwhile =
        isPageSlow ? Workers.start(() -> follow.apply(nearest)) : null;
    Outcome<Answer.Served> chosen = discovery.byPage(nearest);
    Outcome<LlmsFile> file =
        meanwhile != null && chosen.equals(nearest) ? meanwhile.join() : follow.apply(chosen);
    PageSummary html = page.join().html();
    return new LlmsTxtEvidence(
        discovery.conclude(chosen), file, html == null ? "" : html.generator(), plan.links());
  }
}

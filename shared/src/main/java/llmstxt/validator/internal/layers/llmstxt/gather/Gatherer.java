package llmstxt.validator.internal.layers.llmstxt.gather;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.FileEvidence;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.a2a.gather.A2aGatherer;
import llmstxt.validator.internal.layers.llmstxt.evidence.Listing;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.layers.webmcp.gather.WebMcpGatherer;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/** Asks a site for all three layers at once. */
public final class Gatherer {
  private final Fetcher fetcher;
  private final int sample;
  private final WebMcpGatherer tools;

  /** {@code sample} is the most links that may be asked. */
  public Gatherer(Fetcher fetcher, int sample, WebMcpGatherer tools) {
    this.fetcher = fetcher;
    this.sample = sample;
    this.tools = tools;
  }

  /** The llms.txt is always looked for; the other layers only if they are among {@code layers}. */
  public Evidence gather(Target target, Set<Layer> layers) {
    CompletableFuture<Answer> page = Workers.start(() -> page(target.url()));
    CompletableFuture<Optional<WebMcpPage>> webmcp =
        Workers.start(
            () ->
                layers.contains(Layer.WEBMCP)
                    ? Optional.of(tools.gather(page.join()))
                    : Optional.empty());
    CompletableFuture<Optional<A2aEvidence>> a2a =
        Workers.start(
            () ->
                layers.contains(Layer.A2A)
                    ? Optional.of(new A2aGatherer(fetcher).gather(target.url()))
                    : Optional.empty());
    Discovery discovery = new Discovery(fetcher, target, page);
    FileEvidence file = discovery.find();
    if (file instanceof NoFile
        && target.schemeGuessed()
        && discovery.foundNoServer()
        && !(page.join() instanceof Answer.Served)) {
      Evidence plain = gather(target.overHttp(), layers);
      // Where neither scheme gets through, the failure of https is the one to mend.
      if (!(plain.file() instanceof NoFile none)
          || (none.cause() != NoFile.Cause.UNREACHABLE && none.cause() != NoFile.Cause.TIMED_OUT)) {
        List<Step> steps =
            Stream.concat(discovery.steps().stream(), plain.steps().stream()).toList();
        return new Evidence(
            plain.url(), plain.file(), steps, plain.tools(), plain.agent(), plain.outOfTime());
      }
    }
    if (file instanceof Listing listing) {
      file = Follower.follow(fetcher, listing, sample, discovery.deadPointer());
    }
    WebMcpPage seenTools = webmcp.join().orElse(null);
    A2aEvidence seenAgent = a2a.join().orElse(null);
    return new Evidence(
        target.url(),
        file,
        discovery.steps(),
        seenTools,
        seenAgent,
        fetcher.deadline().hasPassed() || (seenTools != null && seenTools.outOfTime()));
  }

  /** The page that was named; for a file, the page of its directory, or else the front page. */
  private Answer page(HttpUrl url) {
    if (!Urls.isLlmsFile(url)) {
      return fetchPage(url);
    }
    Answer directory = fetchPage(Urls.at(url, "."));
    return url.pathSize() > 1 && directory instanceof Answer.Served served && !served.isSuccess()
        ? fetchPage(Urls.at(url, "/"))
        : directory;
  }

  private Answer fetchPage(HttpUrl url) {
    return fetcher.fetch(
        Request.get(url, Limits.PAGE_BYTES).header("Accept", "text/html, */*;q=0.8"));
  }
}

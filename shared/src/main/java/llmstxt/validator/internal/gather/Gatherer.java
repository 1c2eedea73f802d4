package llmstxt.validator.internal.gather;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import llmstxt.validator.Options;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.AiCatalog;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.check.Inquiry;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Asks a site for every layer at once. */
public final class Gatherer {
  /** Ways of not reaching a server that another scheme might mend. */
  private static final Set<Failure> NO_SERVER =
      EnumSet.of(
          Failure.REFUSED,
          Failure.REFUSED_HERE,
          Failure.PROXY_FAILED,
          Failure.TLS_FAILED,
          Failure.BAD_CERTIFICATE,
          Failure.CONNECTION_FAILED,
          Failure.TIMED_OUT);

  private final Fetcher fetcher;
  private final Options options;
  private final Browser browser;
  private final @Nullable Consent consent;
  private final Instant now;

  public Gatherer(
      Fetcher fetcher, Options options, Browser browser, @Nullable Consent consent, Instant now) {
    this.consent = consent;
    this.fetcher = fetcher;
    this.options = options;
    this.browser = browser;
    this.now = now;
  }

  /** The llms.txt is always looked for, and the other layers if the options name them. */
  public Evidence gather(Target target) {
    Inquiry inquiry = inquiry(target, null, List.of());
    Evidence evidence = gather(inquiry);
    if (target.schemeGuessed()
        && inquiry.page().join().answer() instanceof Answer.Failed failed
        && !failed.wasRedirected()
        && NO_SERVER.contains(failed.failure())
        && !fetcher.hasAnswered(target.url())) {
      Target overHttp = target.overHttp();
      Evidence plain = gather(inquiry(overHttp, null, List.of(Steps.of(failed))));
      // Where neither scheme gets through, the failure of https is the one to mend.
      return fetcher.hasAnswered(overHttp.url()) ? plain : evidence;
    }
    return evidence;
  }

  /** Goes on with a check that was cut off. A layer that was done is not asked again. */
  public Evidence resume(Evidence soFar) {
    return gather(inquiry(new Target(requireNonNull(soFar.url()), false), soFar, List.of()));
  }

  private Inquiry inquiry(Target target, @Nullable Evidence resumed, List<Step> earlier) {
    CompletableFuture<Reading> page = Workers.start(() -> page(target.url()));
    return new Inquiry(
        target,
        options,
        fetcher,
        page,
        Workers.once(
            () ->
                AiCatalog.read(
                    fetcher,
                    target.url(),
                    () -> Optional.ofNullable(page.join().page()).map(Page::aiCatalog))),
        browser,
        consent,
        now,
        resumed,
        earlier);
  }

  private Evidence gather(Inquiry inquiry) {
    List<Layer> wanted =
        Layers.ALL.stream()
            .map(check -> check.profile().layer())
            .filter(layer -> layer == Layer.LLMS_TXT || options.layers().contains(layer))
            .toList();
    List<LayerEvidence> seen =
        Workers.map(
            wanted,
            layer -> {
              LayerEvidence before =
                  inquiry.resumed() == null ? null : inquiry.resumed().layers().get(layer);
              return before != null && !before.wasCutOff()
                  ? before
                  : Layers.of(layer).gather(inquiry);
            });
    Map<Layer, LayerEvidence> layers = new EnumMap<>(Layer.class);
    for (int i = 0; i < wanted.size(); i++) {
      layers.put(wanted.get(i), seen.get(i));
    }
    return new Evidence(inquiry.target().url(), Collections.unmodifiableMap(layers));
  }

  /** The page that was named; for a file, the page of its directory, or else the front page. */
  private Reading page(HttpUrl url) {
    if (!Urls.isLlmsFile(url)) {
      return fetchPage(url);
    }
    Reading directory = fetchPage(Urls.at(url, "."));
    // Servers answer 403 for a directory that has no index page.
    boolean hasNoPage =
        directory.asPlace().match(page -> false, none -> true, why -> !why.mayPass());
    return url.pathSize() > 1 && hasNoPage ? fetchPage(Urls.at(url, "/")) : directory;
  }

  private Reading fetchPage(HttpUrl url) {
    return Reading.of(
        fetcher.fetch(
            Request.get(url, Limits.PAGE_BYTES).header("Accept", "text/html, */*;q=0.8")));
  }
}

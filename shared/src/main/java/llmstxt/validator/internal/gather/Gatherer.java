package llmstxt.validator.internal.gather;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.crawl.AiCatalog;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.LayerEvidence;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Step;
import org.jspecify.annotations.Nullable;

/** Asks a site for every layer at once. */
public final class Gatherer {
  /** Connection failures after which plain http is worth trying. */
  private static final Set<Failure> NO_SERVER =
      EnumSet.of(
          Failure.REFUSED,
          Failure.REFUSED_HERE,
          Failure.PROXY_FAILED,
          Failure.TLS_FAILED,
          Failure.BAD_CERTIFICATE,
          Failure.CONNECTION_FAILED,
          Failure.TIMED_OUT);

  private final Crawl crawl;
  private final Plan plan;
  private final Browser browser;
  private final @Nullable Consent consent;
  private final Instant now;

  public Gatherer(Crawl crawl, Plan plan, Browser browser, @Nullable Consent consent, Instant now) {
    this.crawl = crawl;
    this.plan = plan;
    this.browser = browser;
    this.consent = consent;
    this.now = now;
  }

  public Evidence gather(Target target) {
    Evidence evidence = gather(target, List.of(), Map.of());
    Fetched page = CheckContext.page(crawl, target.url(), Purpose.PAGE);
    if (target.schemeGuessed()
        && page.answer() instanceof Answer.Failed failed
        && !failed.wasRedirected()
        && NO_SERVER.contains(failed.failure())
        && !crawl.fetcher().hasAnswered(target.url())) {
      Target overHttp = target.overHttp();
      Evidence plain = gather(overHttp, List.of(page.step("GET", "")), Map.of());
      // Where neither scheme gets through, the failure of https is the one to report.
      return crawl.fetcher().hasAnswered(overHttp.url()) ? plain : evidence;
    }
    return evidence;
  }

  /** Gathers again each layer that was cut off. Requests in the crawl's table are not repeated. */
  public Evidence resume(Evidence soFar) {
    return gather(new Target(requireNonNull(soFar.url()), false), List.of(), soFar.layers());
  }

  private Evidence gather(Target target, List<Step> earlier, Map<Layer, LayerEvidence> before) {
    Supplier<AiCatalog> catalog =
        Workers.once(
            () ->
                AiCatalog.read(
                    crawl,
                    target.url(),
                    () -> CheckContext.page(crawl, target.url(), Purpose.PAGE)));
    CheckContext context =
        new CheckContext(target, plan, crawl, catalog, browser, consent, now, earlier);
    Map<Layer, LayerEvidence> layers = new EnumMap<>(Layer.class);
    Workers.map(
            List.copyOf(plan.layers()),
            layer -> {
              LayerEvidence done = before.get(layer);
              return Map.entry(
                  layer,
                  done != null && !done.wasCutOff() ? done : Layers.of(layer).gather(context));
            })
        .forEach(seen -> layers.put(seen.getKey(), seen.getValue()));
    return new Evidence(target.url(), Collections.unmodifiableMap(layers));
  }
}

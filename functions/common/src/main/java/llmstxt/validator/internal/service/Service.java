package llmstxt.validator.internal.service;

import java.time.InstantSource;
import java.util.function.Consumer;
import java.util.function.Supplier;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.PageView;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;

/**
 * The one validator behind the API, A2A and MCP. Its methods throw {@link InvalidInputException} or
 * {@link LimitReached}, and note each outcome for the request's log line.
 */
public final class Service {
  private final Environment environment;
  private final Quotas quotas;
  private final Validator validator;
  private final Consumer<String> log;

  public Service(Environment environment, Quotas.Settings limits, Consumer<String> log) {
    this.environment = environment;
    this.log = log;
    quotas = new Quotas(environment.store(), environment.clock(), limits);
    validator = new Validator(environment.limitedBy(quotas, quotas::admitCrawl));
  }

  public Store store() {
    return environment.store();
  }

  public Quotas quotas() {
    return quotas;
  }

  /**
   * For checks that no visitor waits for. They obey each domain's allowance, and spend none of the
   * day's crawls.
   */
  public Validator unattended() {
    return new Validator(environment.limitedBy(quotas, () -> {}));
  }

  public InstantSource clock() {
    return environment.clock();
  }

  public Consumer<String> log() {
    return log;
  }

  public Report validate(GatewayRequest request, String url, Options options) {
    return run(
        request,
        false,
        () -> {
          Report report = validator.validate(url, options);
          if (Reason.HOST_LIMIT.id().equals(report.llmsTxt().reason())) {
            throw quotas.hostLimit();
          }
          request
              .notes()
              .put("host", Target.parse(url).url().host())
              .put("cacheHit", report.cached() ? 1 : 0);
          return note(request, report);
        });
  }

  /** Goes on from a report's {@code next}. It counts as a check, and as a crawl. */
  public Report resume(GatewayRequest request, String next, Options options) {
    return run(request, false, () -> note(request, validator.resume(next, options)));
  }

  /** Another view of a report's {@code self}. */
  public Report recall(GatewayRequest request, String self, Options options) {
    return run(request, true, () -> note(request, validator.recall(self, options)));
  }

  public Report validateDraft(GatewayRequest request, byte[] draft, String url, Options options) {
    boolean isOffline = options.links() == LinkMode.NONE;
    return run(
        request,
        isOffline,
        () -> {
          if (isOffline && draft.length > Limits.CHEAP_DRAFT_BYTES) {
            // Parsing it can cost as much as a crawl does.
            quotas.admitCrawl();
          }
          return note(request, validator.validateDraft(draft, url, options));
        });
  }

  public Starter starter(GatewayRequest request, String url, Options options) {
    return run(request, false, () -> validator.starter(url, options));
  }

  /** It counts as a check, and as a crawl. */
  public PageView page(GatewayRequest request, String url, String file, Options options) {
    String hostLimit = Reason.HOST_LIMIT.id();
    return run(
        request,
        false,
        () -> {
          PageView page;
          try {
            page = validator.page(url, file, options);
          } catch (InvalidInputException e) {
            throw e.code().equals(hostLimit) ? quotas.hostLimit() : e;
          }
          if (hostLimit.equals(page.reason())) {
            throw quotas.hostLimit();
          }
          request.notes().put("host", Target.parse(url).url().host());
          return page;
        });
  }

  private <T> T run(GatewayRequest request, boolean isOffline, Supplier<T> work) {
    try {
      quotas.admit(request, isOffline);
      return work.get();
    } catch (LimitReached e) {
      request.notes().put("outcome", "limited").put("reason", e.code());
      throw e;
    } catch (InvalidInputException e) {
      request.notes().put("outcome", "refused").put("reason", e.code());
      throw e;
    }
  }

  private static Report note(GatewayRequest request, Report report) {
    request
        .notes()
        .put("outcome", Texts.id(report.llmsTxt().status()))
        .put("score", report.score())
        .put("complete", report.complete());
    return report.withAddresses("/api/validate?next=", "/api/validate?report=");
  }
}

package llmstxt.validator;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.Plan;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.CrawlTable;
import llmstxt.validator.internal.crawl.SitemapReader;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.gather.Gatherer;
import llmstxt.validator.internal.history.Standing;
import llmstxt.validator.internal.judge.Judge;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.evidence.Search;
import llmstxt.validator.internal.layers.llmstxt.gather.FileFollower;
import llmstxt.validator.internal.layers.llmstxt.gather.FileReader;
import llmstxt.validator.internal.layers.llmstxt.gather.PageViewer;
import llmstxt.validator.internal.layers.llmstxt.gather.StarterBuilder;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.store.Check;
import llmstxt.validator.internal.store.CheckCache;
import llmstxt.validator.internal.store.Snapshot;
import llmstxt.validator.internal.store.StoredChecks;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.PageView;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Checks sites and drafts: it gathers evidence, judges it, and reports. It is thread-safe. */
public final class Validator {
  private final Environment environment;
  private final StoredChecks stored;

  /** Internal, as its argument is. Use {@link #create}. */
  public Validator(Environment environment) {
    this.environment = environment;
    stored = new StoredChecks(environment.store(), environment.clock());
  }

  /**
   * A validator with an in-memory cache and no browser.
   *
   * @param allowedAddresses IP addresses or CIDR ranges that may be fetched though they are not
   *     public
   */
  public static Validator create(String... allowedAddresses) {
    return new Validator(Environment.local(AddressPolicy.allowing(allowedAddresses)));
  }

  /**
   * Checks a site on the layers that the options name. Whatever the site does, the result is a
   * report.
   *
   * @param url a domain, a page or a file, as people type it
   * @throws InvalidInputException if that is no usable URL, or not a public address
   */
  public Report validate(String url, Options options) {
    Target target = Target.parse(url);
    return withMemory(memory -> validate(target, options, memory));
  }

  /** Waits for a {@link MemoryBudget}. The check's deadline starts only after that wait. */
  private static <T> T withMemory(Function<MemoryBudget, T> check) {
    try (MemoryBudget memory = MemoryBudget.enter()) {
      return check.apply(memory);
    } catch (CompletionException e) {
      throw e.getCause() instanceof InvalidInputException wrong ? wrong : e;
    }
  }

  private Report validate(Target target, Options options, MemoryBudget memory) {
    Deadline deadline = environment.monotonic().after(options.time());
    View view = options.view(deadline);
    Plan plan = options.plan();
    Optional<Report> cached =
        options.fresh() || !isKept(options)
            ? Optional.empty()
            : stored.cached(target, plan, options.time(), view, memory);
    if (cached.isPresent()) {
      return cached.get();
    }
    CheckCache.Run run =
        new CheckCache.Run(environment.clock().instant(), options.time(), options.fresh());
    Crawl crawl;
    Evidence evidence;
    try (Fetcher fetcher = open(target, options, deadline, memory)) {
      crawl = new Crawl(fetcher, CrawlTable.EMPTY);
      evidence = gatherer(crawl, options).gather(target);
    }
    Check check = new Check(evidence, environment.clock().instant(), null);
    if (!isKept(options)) {
      return check.judge(view, plan.links(), false);
    }
    Snapshot snapshot =
        plan.links() == LinkMode.ALL
            ? Snapshot.of(check, crawl.table(), plan.browser(), options.time(), null)
            : null;
    return stored.add(target, plan, check, view, run, snapshot);
  }

  /**
   * Whether the check may be stored. One with the caller's headers may not, since they may be
   * credentials.
   */
  private boolean isKept(Options options) {
    return environment.keepsChecks() && options.headers().isEmpty();
  }

  /**
   * Goes on with a check of all links that ran out of time, and reports all of it so far.
   *
   * @param next a report's {@link Report#next}
   * @param options those that shape the report. Without a time, the check takes that of its last
   *     part, or 25 s if that part finished no link.
   * @throws InvalidInputException if {@code next} has expired, was altered, or is of older rules
   */
  public Report resume(String next, Options options) {
    return withMemory(memory -> resume(stored.part(next, memory), options, memory));
  }

  private Report resume(Snapshot soFar, Options options, MemoryBudget memory) {
    Options same =
        options
            .links(LinkMode.ALL)
            .browser(soFar.browser())
            .layers(soFar.evidence().layers().keySet())
            .usualTime(Duration.ofMillis(soFar.nextTime()));
    Deadline deadline = environment.monotonic().after(same.time());
    View view = same.view(deadline);
    try (Fetcher fetcher =
        open(new Target(requireNonNull(soFar.evidence().url()), false), same, deadline, memory)) {
      Crawl crawl = new Crawl(fetcher, soFar.crawl());
      Check check = new Check(gatherer(crawl, same).resume(soFar.evidence()), soFar.time(), null);
      return isKept(same)
          ? stored.addPart(
              Snapshot.of(check, crawl.table(), same.browser(), same.time(), soFar), view)
          : check.judge(view, LinkMode.ALL, false);
    }
  }

  /**
   * Gives a site's report again, in any view, and asks the site nothing. The corrected and improved
   * files need the check's evidence, which is kept for an hour.
   *
   * @param self a report's {@link Report#self}
   * @throws InvalidInputException if it has expired, or was altered
   */
  public Report recall(String self, Options options) {
    View view = options.view(environment.monotonic().after(options.time()));
    return withMemory(memory -> stored.recall(self, view, memory));
  }

  /**
   * The later report, with its {@link Report#changes} against the earlier one. With both in full
   * detail, it knows best what each looked at.
   *
   * @throws InvalidInputException if they are of different addresses, or in the wrong order
   */
  public static Report compare(Report earlier, Report later) {
    if (!Urls.siteKey(String.valueOf(earlier.url()))
        .equals(Urls.siteKey(String.valueOf(later.url())))) {
      throw new InvalidInputException(
          "since-other-site",
          "The earlier report is of another address, so the two cannot be compared.");
    }
    if (earlier.checkedAt().compareTo(later.checkedAt()) > 0) {
      throw new InvalidInputException(
          "since-later", "\"since\" must name the earlier of the two reports.");
    }
    return later.with(
        later.next(),
        later.self(),
        later.linkMode(),
        Standing.of(later).since(Standing.of(earlier)));
  }

  /**
   * Refuses an address that a check would refuse. It sends the site nothing.
   *
   * @throws InvalidInputException if the URL is not usable, or not a public address
   */
  public void admit(String url, Options options) {
    Target target = Target.parse(url);
    open(target, options, environment.monotonic().after(options.time()), null).close();
  }

  /**
   * Whether the site's robots.txt lets this checker in. Only a check that no person started needs
   * to ask.
   *
   * @throws InvalidInputException if the URL is not usable, or not a public address
   */
  public boolean isWelcome(String url, Options options) {
    Target target = Target.parse(url);
    return withMemory(
        memory -> {
          try (Fetcher fetcher =
              open(target, options, environment.monotonic().after(options.time()), memory)) {
            return SitemapReader.robots(new Crawl(fetcher, CrawlTable.EMPTY), target.url())
                .seen()
                .map(
                    robots ->
                        robots.allowsUs(target.url()) && robots.allowsUs(target.nearestFile()))
                .orElse(true);
          }
        });
  }

  private Gatherer gatherer(Crawl crawl, Options options) {
    return new Gatherer(
        crawl,
        options.plan(),
        environment.browser(),
        environment.consent(),
        environment.clock().instant());
  }

  /**
   * Checks a file that is not published yet. It is never stored, and with {@link LinkMode#NONE} it
   * causes no traffic.
   *
   * @param url where it will be served, or null
   * @throws InvalidInputException if the draft is over 4 MB, or the URL is not usable
   */
  public Report validateDraft(byte[] draft, @Nullable String url, Options options) {
    if (draft.length > Limits.DRAFT_BYTES) {
      throw new InvalidInputException(
          "draft-too-large",
          "The draft has "
              + Texts.count(draft.length, "byte")
              + "; the limit is "
              + (Limits.DRAFT_BYTES >> 20)
              + " MB.");
    }
    Target target = url == null || url.isBlank() ? null : Target.parse(url);
    return withMemory(memory -> validateDraft(draft, target, options, memory));
  }

  private Report validateDraft(
      byte[] draft, @Nullable Target target, Options options, MemoryBudget memory) {
    memory.fit(draft.length);
    Deadline deadline = environment.monotonic().after(options.time());
    Judge judge = new Judge(options.fix(true).view(deadline));
    Outcome<LlmsFile> file =
        FileReader.draft(draft, target == null ? null : target.nearestFile(), options.encoding());
    if (file instanceof Outcome.Yes<LlmsFile> text && options.links() != LinkMode.NONE) {
      try (Fetcher fetcher = open(target, options, deadline, memory)) {
        file =
            Outcome.yes(
                FileFollower.follow(
                    new Crawl(fetcher, CrawlTable.EMPTY), text.value(), options.plan(), null));
      }
    }
    return judge.report(
        new Evidence(
            target == null ? null : target.url(),
            Map.of(Layer.LLMS_TXT, new LlmsTxtEvidence(Search.NONE, file, "", options.links()))),
        environment.clock().instant(),
        false);
  }

  /**
   * Builds a first llms.txt from a site's own pages and navigation. It reads a sample of the pages,
   * unless the options ask for all links.
   *
   * @throws InvalidInputException if the URL is not usable, or not a public address
   */
  public Starter starter(String url, Options options) {
    Target target = Target.parse(url);
    try (MemoryBudget memory = MemoryBudget.enter();
        Fetcher fetcher =
            open(target, options, environment.monotonic().after(options.time()), memory)) {
      return new StarterBuilder(new Crawl(fetcher, CrawlTable.EMPTY), options.plan()).build(target);
    }
  }

  /**
   * Gets a listed page as an agent does: its text, where each tool cuts it, and what its Markdown
   * lost. Nothing is stored.
   *
   * @param file the llms.txt, or the nested index, that links to the page
   * @throws InvalidInputException if a URL is not usable, or the file cannot be read or does not
   *     link to the page
   */
  public PageView page(String url, String file, Options options) {
    if (file.isBlank()) {
      throw new InvalidInputException(
          "file-missing", "Give the address of the llms.txt that links to the page, as \"file\".");
    }
    Target page = Target.parse(url);
    Target index = Target.parse(file);
    return withMemory(
        memory -> {
          try (Fetcher fetcher =
              open(index, options, environment.monotonic().after(options.time()), memory)) {
            return PageViewer.view(new Crawl(fetcher, CrawlTable.EMPTY), index.url(), page.url());
          }
        });
  }

  private Fetcher open(
      @Nullable Target target, Options options, Deadline deadline, @Nullable MemoryBudget memory) {
    // Judging and answering need a little of the time too.
    Duration reserve = Collections.min(List.of(Limits.JUDGING_TIME, options.time().dividedBy(10)));
    Fetcher fetcher =
        new Fetcher(
            environment.transport(),
            environment.quota(),
            deadline.within(deadline.remaining().minus(reserve)),
            headersFor(target, options),
            memory);
    environment.beforeCrawl().run();
    if (target != null && fetcher.isForbidden(target.url())) {
      throw new InvalidInputException(
          "address-not-public",
          Texts.quote(target.url().host())
              + " is not a public address. To check a local site, name it on the command line, or"
              + " allow it there with --allow-address.");
    }
    return fetcher;
  }

  private static Function<HttpUrl, Headers> headersFor(@Nullable Target target, Options options) {
    Headers.Builder headers = new Headers.Builder();
    options
        .headers()
        .forEach(
            (name, value) -> {
              try {
                headers.add(name, value);
              } catch (IllegalArgumentException e) {
                // The exception's message may hold the value, which is likely a secret.
                throw new InvalidInputException(
                    "option-invalid",
                    "The header "
                        + Texts.quote(name)
                        + " has a character that HTTP does not allow.");
              }
            });
    Headers extra = headers.build();
    return url -> target != null && Urls.sameOrigin(url, target.url()) ? extra : Headers.of();
  }
}

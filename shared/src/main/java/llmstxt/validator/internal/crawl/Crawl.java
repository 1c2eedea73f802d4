package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.page.PageSummary;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/**
 * All the requests of one check, for all layers. It requests each URL once in each {@link
 * Purpose.Form}, parses each answer once, and decides what a failure means.
 */
public final class Crawl {
  /** Limits concurrent parsing, since a parse tree takes many times the memory of its text. */
  private static final Semaphore PARSERS = new Semaphore(Limits.PAGES_PARSED_AT_ONCE);

  /** The only headers that are kept with a cached response. */
  private static final List<String> KEPT_HEADERS =
      List.of("Content-Type", "Allow", "Vary", "Cache-Control", "Expires", "Last-Modified");

  private final Fetcher fetcher;
  private final Map<String, CompletableFuture<Fetched>> rows = new ConcurrentHashMap<>();

  final Map<String, PageReader.Reading> readings;
  final RecentPages recent = new RecentPages();

  public Crawl(Fetcher fetcher, CrawlTable known) {
    this.fetcher = fetcher;
    readings = new ConcurrentHashMap<>(known.readings());
    known.rows().forEach((key, row) -> rows.put(key, CompletableFuture.completedFuture(row)));
  }

  /** For its deadline and budgets, and for a browser's connections. */
  public Fetcher fetcher() {
    return fetcher;
  }

  /** The finished requests, except whole pages and those that our own limits cut off. */
  public CrawlTable table() {
    Map<String, Fetched> finished = new HashMap<>();
    rows.forEach(
        (key, future) -> {
          Fetched row = future.isDone() ? future.join() : null;
          if (row != null
              && row.page() == null
              && (row.obstacle() == null || !row.obstacle().isOurs())) {
            finished.put(key, row);
          }
        });
    return new CrawlTable(Map.copyOf(finished), Map.copyOf(readings));
  }

  public Fetched get(Purpose purpose, HttpUrl url) {
    return send(purpose, purpose.request(url));
  }

  /** The response, if this request was made already. */
  public Optional<Fetched> known(Purpose purpose, HttpUrl url) {
    return Optional.ofNullable(rows.get(key(purpose.form, purpose.request(url))))
        .map(CompletableFuture::join);
  }

  /** For a request with another method, headers or limit than its purpose's own. */
  public Fetched send(Purpose purpose, Request request) {
    Fetched row = row(purpose.form, request);
    return row.obstacle() == null ? row : row.meaningNo(meansNo(purpose, row, row.obstacle()));
  }

  /** For a request with side effects, which is never retried. */
  public Fetched sendOnce(Request request) {
    return parse(Purpose.Form.OTHER, fetcher.fetchOnce(request));
  }

  /** Frees the body of a row that turned out not to be the file that was looked for. */
  public void dropBody(Purpose purpose, HttpUrl url) {
    rows.computeIfPresent(
        key(purpose.form, purpose.request(url)),
        (key, row) -> row.thenApply(whole -> trim(whole, false)));
  }

  private static String key(Purpose.Form form, Request request) {
    boolean isLink = form.kept == Purpose.Kept.SUMMARY;
    return String.join(
        " ",
        request.method(),
        request.url().toString(),
        request.headers().get("Accept"),
        isLink ? "" : form.name());
  }

  private Fetched row(Purpose.Form form, Request request) {
    if (form.kept == Purpose.Kept.NOTHING) {
      return ask(form, request);
    }
    CompletableFuture<Fetched> mine = new CompletableFuture<>();
    CompletableFuture<Fetched> earlier = rows.putIfAbsent(key(form, request), mine);
    if (earlier == null) {
      mine.completeAsync(
          () -> {
            Fetched row = ask(form, request);
            if (form.kept == Purpose.Kept.SUMMARY && row.obstacle() == null) {
              recent.add(row.answer().url(), requireNonNull(row.page()));
            }
            return form.kept == Purpose.Kept.PAGE ? row : trim(row, form.kept == Purpose.Kept.BODY);
          },
          Runnable::run);
    }
    return requireNonNullElse(earlier, mine).join();
  }

  private static Fetched trim(Fetched row, boolean keepsBody) {
    if (!(row.answer() instanceof Answer.Served answer)) {
      return row;
    }
    Headers.Builder headers = new Headers.Builder();
    KEPT_HEADERS.forEach(
        name ->
            answer.headers().values(name).forEach(value -> headers.addUnsafeNonAscii(name, value)));
    return new Fetched(
        answer.with(
            headers.build(),
            keepsBody && row.html() == null ? answer.body() : new byte[0],
            answer.truncated()),
        row.obstacle(),
        row.meansNo(),
        row.summary(),
        null);
  }

  private Fetched ask(Purpose.Form form, Request request) {
    Fetched row = parse(form, fetcher.fetch(request));
    Set<HttpUrl> stubs = new HashSet<>();
    while (form.followsStubs()
        && row.outcome() instanceof Outcome.Yes<Answer.Served> stub
        && row.summary() != null
        && row.summary().forwardsTo() != null) {
      if (!stubs.add(stub.value().url()) || stubs.size() > Limits.REDIRECTS) {
        return Fetched.of(
            new Answer.Failed(request.url(), stub.value().url(), Failure.REDIRECT_LOOP),
            null,
            null);
      }
      row = parse(form, fetcher.fetch(request.at(row.summary().forwardsTo())).after(stub.value()));
    }
    return row;
  }

  private Fetched parse(Purpose.Form form, Answer answer) {
    if (!(answer instanceof Answer.Served served)) {
      return Fetched.of(answer, null, null);
    }
    boolean isFile = form.kept == Purpose.Kept.BODY || form == Purpose.Form.OTHER;
    Supplier<Fetched> parser =
        () -> {
          Page page =
              isFile ? Page.ofStart(served) : Page.of(served, form.kept == Purpose.Kept.PAGE);
          return Fetched.of(served, PageSummary.of(page, served), page);
        };
    return served.body().length <= Page.START_BYTES || (isFile && !Bodies.isHtml(served))
        ? parser.get()
        : inTurn(parser)
            .orElseGet(
                () ->
                    Fetched.of(
                        new Answer.Failed(answer.asked(), answer.url(), Failure.CUT_OFF),
                        null,
                        null));
  }

  /** Waits for a parsing permit, and runs the parser. Empty if the deadline has passed by then. */
  public <T> Optional<T> inTurn(Supplier<T> parser) {
    PARSERS.acquireUninterruptibly();
    try {
      return fetcher.deadline().hasPassed() ? Optional.empty() : Optional.of(parser.get());
    } finally {
      PARSERS.release();
    }
  }

  private boolean meansNo(Purpose purpose, Fetched row, Obstacle why) {
    if (why.nature() == Obstacle.Nature.CERTAIN) {
      return purpose.address == Purpose.Address.GIVEN || why.reason() == Reason.NOT_FOUND;
    }
    return row.status() != 0
        && why.nature() == Obstacle.Nature.LASTING
        && switch (purpose.refusal) {
          case UNKNOWN -> false;
          case NO -> true;
          case NO_UNLESS_CHALLENGE ->
              why.cause() != Obstacle.Cause.SERVER_ERROR && why.reason() != Reason.CHALLENGE;
          case NO_UNLESS_LOGIN -> row.status() != 401;
          case NO_IF_MISSING_FILES_ARE_REFUSED ->
              isPlainRefusal(row) && refusesMissingFiles(row.answer().url());
        };
  }

  private static boolean isPlainRefusal(Fetched row) {
    return row.status() == 403
        && row.obstacle() != null
        && row.obstacle().reason() == Reason.BLOCKED;
  }

  /** Whether the origin answers 403 to a control request, yet served its page or its llms.txt. */
  private boolean refusesMissingFiles(HttpUrl origin) {
    String start = "GET " + Urls.at(origin, "/");
    return isPlainRefusal(get(Purpose.CONTROL, Urls.at(origin, "/" + Urls.NO_SUCH_PAGE)))
        && (get(Purpose.PAGE, Urls.at(origin, "/")).obstacle() == null
            || rows.entrySet().stream()
                .filter(
                    row ->
                        row.getKey().startsWith(start)
                            && row.getKey().endsWith(Purpose.Form.LLMS_TXT.name()))
                .anyMatch(row -> row.getValue().join().obstacle() == null));
  }
}

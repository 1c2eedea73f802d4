package llmstxt.validator;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FetchException;
import llmstxt.validator.internal.fetch.ForwardingTransport;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.rules.Known;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Decision;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.LlmsTxt;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Status;
import llmstxt.validator.testkit.TestClock;
import okio.Okio;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Makes each request of a check fail in turn, in each way. Every verdict must then be the sound
 * run's, or openly undecided. {@code -Dfaults.sites=40} tries more sites.
 */
class FaultInjectionTest {
  private static final Options OPTIONS = Options.DEFAULTS.fullDetail(true);
  private static final Duration SHORT_TIME = Duration.ofSeconds(3);

  private static final int RUNS_AT_ONCE = 20;

  /** These say only that something could not be checked, or what the file's text alone shows. */
  private static final Set<String> UNDECIDED =
      Set.of(
          "link-insecure",
          "link-unverified",
          "a2a-endpoint-unverified",
          "mcp-not-tried",
          "api-not-tried",
          "file-behind-login",
          "file-blocked",
          "file-timed-out",
          "file-server-error",
          "file-unreachable");

  /** The size itself is a finding. */
  private static final Pattern OF_SIZE = Pattern.compile("llmsTxt (file-too-large|link-large).*");

  /**
   * Requests whose lasting refusal is an answer. By RFC 9309 there is then no robots.txt, and a
   * closed page names no sitemap. Firewalls refuse OPTIONS and POST at any address, and buckets
   * whatever they lack, so neither rescues a link. A made-up address that is refused, or differs,
   * shows that the site has no catch-all.
   */
  private static final Pattern REFUSAL_IS_AN_ANSWER =
      Pattern.compile(
          ".*(/robots\\.txt|/www\\.tide\\.org/a\\.md|no-such-page).*|OPTIONS .*|POST .*/mcp .*");

  private enum Fault {
    UNAVAILABLE,
    RATE_LIMITED,
    UNAUTHORIZED,
    FORBIDDEN,
    RESET,
    /** The connection breaks in the middle of the body. */
    CUT_BODY,
    /** The second half of the body lies past our limit on size. */
    OVERSIZED,
    OVER_BUDGET,
    HOST_LIMIT,
    BUSY,
    /** No answer within the request's own time. */
    TIME_OUT,
    /** No answer before the check's time runs out. */
    STALL;

    boolean isOurLimit() {
      return Set.of(OVER_BUDGET, HOST_LIMIT, BUSY, STALL).contains(this);
    }

    /** The site really answers so, and a fault of the sound site may then be gone. */
    boolean lasts() {
      return Set.of(UNAUTHORIZED, FORBIDDEN, OVERSIZED).contains(this);
    }
  }

  /** One check of a site, in which every request of one name meets a fault. */
  private static final class Run extends ForwardingTransport {
    final Set<String> asked = ConcurrentHashMap.newKeySet();
    final TestClock clock = new TestClock();
    final String victim;
    final Fault fault;
    final Validator validator;
    final Options options;

    Run(FeatureSite site, String victim, Fault fault, Gate gate) {
      super(site.table());
      this.victim = victim;
      this.fault = fault;
      options = (fault == Fault.STALL ? OPTIONS.time(SHORT_TIME) : OPTIONS).gate(gate);
      validator =
          new Validator(
              site.table()
                  .environment()
                  .with((Transport.Opener) deadline -> this)
                  .with(site.browser())
                  .with(clock)
                  .with(new MemoryStore(clock)));
    }

    Report check() {
      return validator.validate(Table.SITE, options);
    }

    /** With no time to ask, only the cache can answer. */
    boolean isCached() {
      return validator.validate(Table.SITE, OPTIONS.time(Duration.ofNanos(1))).cached();
    }

    @Override
    public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
        throws IOException {
      String name =
          String.join(
              " ",
              request.method(),
              request.url().toString().replaceFirst("[0-9a-f-]{36}$", "ID"),
              Table.json(request).path("method").asText(request.header("Accept")));
      asked.add(name);
      if (!name.equals(victim)) {
        return super.exchange(request, deadline, reader);
      }
      return switch (fault) {
        case UNAVAILABLE -> new Table().status("*", 503).exchange(request, deadline, reader);
        case RATE_LIMITED -> new Table().status("*", 429).exchange(request, deadline, reader);
        case UNAUTHORIZED -> new Table().status("*", 401).exchange(request, deadline, reader);
        case FORBIDDEN -> new Table().status("*", 403).exchange(request, deadline, reader);
        case CUT_BODY, OVERSIZED ->
            super.exchange(request, deadline, response -> reader.read(halved(response)));
        case OVER_BUDGET, HOST_LIMIT, BUSY ->
            throw new FetchException(Failure.valueOf(fault.name()));
        case RESET -> throw new SocketException("Connection reset");
        case TIME_OUT -> throw new SocketTimeoutException();
        case STALL -> new Table().on("*", Table.SILENT).exchange(request, deadline, reader);
      };
    }

    private okhttp3.Response halved(okhttp3.Response response) throws IOException {
      byte[] body = response.body().bytes();
      okio.Buffer start = new okio.Buffer().write(body, 0, body.length / 2);
      okio.Source all =
          new okio.ForwardingSource(start) {
            @Override
            public long read(okio.Buffer sink, long wanted) throws IOException {
              if (start.size() > 0) {
                return super.read(sink, wanted);
              } else if (fault == Fault.CUT_BODY) {
                throw new SocketException("Connection reset");
              }
              sink.writeUtf8(" ".repeat((int) wanted));
              return wanted;
            }
          };
      return response
          .newBuilder()
          .body(okhttp3.ResponseBody.create(Okio.buffer(all), null, -1))
          .build();
    }
  }

  static IntStream seeds() {
    return IntStream.range(
        0, Integer.getInteger("faults.sites", Checks.FULL ? FeatureSite.VARIANTS : 1));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noFailedRequestBecomesAVerdict(int seed) {
    FeatureSite site = new FeatureSite(seed);
    Run soundRun = new Run(site, "", Fault.RESET, Gate.DEFAULT);
    Report sound = soundRun.check();
    // With the sound run as its baseline and its score as the least, no run may fail.
    Set<String> baseline = errors(sound);
    Gate gate =
        new Gate(
            sound.score(),
            0,
            Gate.FailOn.ERROR,
            Set.of(Layer.LLMS_TXT),
            new Known(baseline::contains, sound.llmsTxt().gets()));
    assertThat(sound.unanswered()).isEmpty();
    assertThat(soundRun.asked).hasSizeGreaterThan(15);
    Random random = new Random(seed);
    List<Run> runs =
        soundRun.asked.stream()
            .sorted()
            .flatMap(
                victim ->
                    Stream.of(Fault.values())
                        .filter(fault -> Checks.FULL || random.nextInt(3) == 0)
                        .map(fault -> new Run(site, victim, fault, gate)))
            .toList();
    assertThat(
            Workers.map(
                    runs,
                    RUNS_AT_ONCE,
                    run ->
                        lies(sound, run).stream()
                            .map(lie -> run.fault + " of " + run.victim + ": " + lie))
                .stream()
                .flatMap(lies -> lies))
        .isEmpty();
  }

  private static List<String> lies(Report sound, Run run) {
    Report report = run.check();
    Map<String, String> truth = verdicts(sound);
    Map<String, String> said = verdicts(report);
    List<String> lies = new ArrayList<>();
    said.forEach(
        (subject, verdict) -> {
          if (!verdict.equals(truth.get(subject))
              && !(run.fault.lasts() && isHarmless(subject, verdict, run))
              && !isUndecided(verdict, report)
              && !(isOtherFile(sound, report) && subject.startsWith("llmsTxt"))) {
            lies.add(subject + " is " + verdict + ", not " + truth.get(subject));
          }
        });
    boolean admitsIt =
        !report.complete()
            || Checks.rules(report).contains("link-unverified")
            || said.containsValue("unverified");
    if (!said.equals(truth) && !admitsIt && !run.fault.lasts()) {
      lies.add("the report differs, and does not say that it lacks anything");
    }
    if (!isOtherFile(sound, report)
        && !(run.fault.lasts() && REFUSAL_IS_AN_ANSWER.matcher(run.victim).matches())) {
      lies.addAll(wrongDecisions(sound, report, run.fault));
    }
    // With a gate of its own, each answer is kept under a new id.
    ObjectNode again = Json.tree(run.check());
    if (!again.equals(Json.tree(report).put("cached", true).set("self", again.path("self")))) {
      lies.add("the cached report is another");
    }
    run.clock.advance(Limits.DOUBTFUL_REPORT_LIFE);
    if (!said.equals(truth) && !run.fault.lasts() && run.isCached()) {
      lies.add("the report is cached for long");
    }
    return lies;
  }

  /** What was refused, or lies past a limit, may acquit. It never convicts. */
  private static boolean isHarmless(String subject, String verdict, Run run) {
    boolean convicts = Set.of("found", "broken", "BROKEN", "ABSENT").contains(verdict);
    return !convicts
        || (run.fault == Fault.UNAUTHORIZED && subject.startsWith("mcp mcp-login-undiscoverable"))
        || REFUSAL_IS_AN_ANSWER.matcher(run.victim).matches()
        || (run.fault == Fault.OVERSIZED
            // Half of a page is another page, which is then no catch-all's twin.
            ? OF_SIZE.matcher(subject).matches()
                || subject.matches(
                    ".*markdown.*/(area/|hollow).*|llmsTxt"
                        + " (link-not-markdown|pages-do-not-point-back)")
            : subject.equals("llmsTxt sitemap")
                && run.victim.startsWith("GET " + Table.SITE + "/ "));
  }

  /** Without the page, the file that it names is not known, and the nearest one is judged. */
  private static boolean isOtherFile(Report sound, Report report) {
    return !report.complete()
        && report.llmsTxt().url() != null
        && !report.llmsTxt().url().equals(sound.llmsTxt().url());
  }

  /** The exit code and the baseline follow the decision alone. */
  private static List<String> wrongDecisions(Report sound, Report report, Fault fault) {
    List<String> wrong = new ArrayList<>();
    Decision decision = report.decision();
    boolean failsBySize =
        fault == Fault.OVERSIZED
            && ("file-too-large".equals(decision.reason())
                || ("min-score".equals(decision.reason())
                    && report.deductions().stream()
                        .filter(lost -> !sound.deductions().contains(lost))
                        .anyMatch(lost -> lost.rule().equals("link-large"))));
    if (decision.result() == Decision.Result.FAILS && !failsBySize) {
      wrong.add("it fails: " + decision.message());
    }
    if (decision.cutShort()
        ? decision.result() == Decision.Result.PASSES || report.complete()
        : decision.result() == Decision.Result.UNDECIDED) {
      wrong.add("it is at odds with itself: " + decision);
    }
    if (fault.isOurLimit() && !decision.cutShort() && !errors(report).equals(errors(sound))) {
      wrong.add("a limit of ours hid an error, and it passes");
    }
    if (!report.verdict().equals(sound.verdict())
        && !report
            .verdict()
            .matches(
                "As far as .*|Too little .*|.* dead links?\\.|.* content missing\\.|.* to fix\\.|.*"
                    + " could not be checked\\.")) {
      wrong.add("the headline is " + report.verdict());
    }
    return wrong;
  }

  private static Set<String> errors(Report report) {
    return llmstxt.validator.internal.judge.Fault.all(report).stream()
        .filter(found -> Gate.DEFAULT.failsOn(found.finding()))
        .map(found -> found.fingerprint())
        .collect(toSet());
  }

  private static boolean isUndecided(String verdict, Report report) {
    return Set.of("unverified", "unchecked").contains(verdict)
        || verdict.equals("UNKNOWN")
        || (verdict.equals("DECLARED") && !report.complete());
  }

  /** All that a report asserts, by what it is about. */
  private static Map<String, String> verdicts(Report report) {
    Map<String, String> verdicts = new TreeMap<>();
    report.layers().forEach((layer, seen) -> verdicts.put(layer.id(), seen.status().name()));
    Stream.concat(
            report.findings().stream(),
            Stream.ofNullable(report.llmsTxt().nested())
                .flatMap(List::stream)
                .flatMap(index -> index.findings().stream()))
        .filter(finding -> !UNDECIDED.contains(finding.rule()))
        .forEach(
            finding -> {
              String rule = finding.layer().id() + " " + finding.rule();
              verdicts.put(rule, "found");
              finding.places().forEach(place -> verdicts.put(rule + " at " + place.url(), "found"));
            });
    LlmsTxt file = report.llmsTxt();
    if (file.status() == Status.PRESENT) {
      verdicts.put("llmsTxt url", file.url());
      verdicts.put("llmsTxt markdown", file.markdown().status().name());
      verdicts.put("llmsTxt sitemap", file.coverage().sitemap().name());
      Stream.ofNullable(file.fullUrl()).forEach(url -> verdicts.put("llmsTxt full file", url));
      file.outline()
          .sections()
          .forEach(
              part ->
                  part.links()
                      .forEach(link -> verdicts.put("llmsTxt link " + link.url(), link.verdict())));
      Stream.ofNullable(file.nested())
          .flatMap(List::stream)
          .filter(index -> index.links().unverified() > 0)
          .forEach(index -> verdicts.put("llmsTxt index " + index.url(), "unverified"));
    }
    return verdicts;
  }
}

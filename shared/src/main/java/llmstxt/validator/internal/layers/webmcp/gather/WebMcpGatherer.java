package llmstxt.validator.internal.layers.webmcp.gather;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.check.VisitCleaner;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpEvidence;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Step;

/** Reads a page's source, has a browser confirm any hint, and looks at what forms lead to. */
public final class WebMcpGatherer {
  /** Less than this is too little to start a browser in. */
  private static final Duration SHORTEST_VISIT = Duration.ofSeconds(1);

  private final CheckContext context;
  private final Fetcher fetcher;
  private final List<Step> steps = Collections.synchronizedList(new ArrayList<>());

  public WebMcpGatherer(CheckContext context) {
    this.context = context;
    fetcher = context.crawl().fetcher();
  }

  public WebMcpEvidence gather() {
    Fetched fetched = context.page(Purpose.PAGE);
    steps.add(fetched.step("GET", ""));
    Outcome<WebMcpPage> page = fetched.asHtml().map(html -> inspect(fetched));
    return new WebMcpEvidence(fetched.answer().asked(), page, List.copyOf(steps));
  }

  private WebMcpPage inspect(Fetched page) {
    Answer answer = page.answer();
    StaticPass pass = new StaticPass(context.crawl());
    PageScan scan = pass.scan(page, context.now());
    steps.add(new Step("Look for WebMCP in the source", pass.summary()));
    BrowserMode mode = context.plan().browser();
    boolean hasHint =
        scan.hasSignal() || scan.announces() || !scan.unread().isEmpty() || scan.mayLoadMore();
    if (mode == BrowserMode.NEVER || (mode == BrowserMode.AUTO && !hasHint) || !scan.isSecure()) {
      return new WebMcpPage(answer.url(), scan, null, List.of());
    }
    Consent consent = context.consent();
    Deadline deadline =
        consent == null ? fetcher.deadline().within(Limits.BROWSER_TIME) : fetcher.deadline();
    Visit visit =
        deadline.remaining().compareTo(SHORTEST_VISIT) < 0
                && !context.browser().equals(Browser.NONE)
            ? Visit.of(Visit.Ending.LATE)
            : VisitCleaner.bounded(
                consent == null
                    ? context.browser().visit(answer.url(), fetcher, deadline)
                    : context.browser().visitAndRun(answer.url(), fetcher, deadline, consent));
    Outcome<Visit> loaded = asOutcome(visit, deadline.equals(fetcher.deadline()));
    String registered =
        Texts.count(visit.tools().size(), "tool")
            + (consent == null ? " registered; none was run." : " registered.");
    steps.add(
        new Step(
            "Load the page in Chromium with WebMCP on",
            loaded
                .unanswered()
                .map(why -> why.sentence() + (visit.tools().isEmpty() ? "" : " " + registered))
                .orElse(registered)));
    // A script that never ran may be the one that listens to a form.
    Optional<Obstacle> unseen =
        loaded.unanswered().or(() -> visit.obstacles().stream().findFirst());
    FormTargets targets = new FormTargets(context.crawl(), steps);
    return new WebMcpPage(
        answer.url(),
        scan,
        loaded,
        Workers.map(
            visit.tools(),
            tool -> new WebMcpPage.Registered(tool, backing(tool, unseen, targets))));
  }

  /**
   * {@code wasHurried} is whether the check's own deadline left the browser less than its usual
   * time.
   */
  private static Outcome<Visit> asOutcome(Visit visit, boolean wasHurried) {
    return switch (visit.ending()) {
      case LOADED -> Outcome.yes(visit);
      case TIMED_OUT ->
          late(
              wasHurried,
              Reason.BROWSER_TIMED_OUT,
              "The page did not finish loading in the time that the browser had.");
      case LATE ->
          late(
              wasHurried,
              Reason.BROWSER_UNAVAILABLE,
              "This checker's browser was not ready in time.");
      case FAILED ->
          unknown(Reason.BROWSER_FAILED, "The page did not load in the browser, or crashed it.");
      case UNAVAILABLE ->
          Outcome.unknown(
              Obstacle.of(
                  Reason.BROWSER_UNAVAILABLE,
                  null,
                  visit.failures().isEmpty()
                      ? Message.of("This checker's browser did not work.")
                      : Message.of(
                          "This checker's browser did not start: {}",
                          Message.of(String.join(" ", visit.failures())))));
      case UNSUPPORTED ->
          unknown(Reason.BROWSER_WITHOUT_WEBMCP, "This checker's browser has no WebMCP.");
      case NO_BROWSER -> unknown(Reason.NO_BROWSER, "This checker has no browser.");
    };
  }

  private static Outcome<Visit> late(boolean wasHurried, Reason otherwise, String sentence) {
    return wasHurried
        ? Outcome.unknown(
            Obstacle.of(Reason.BROWSER_TIMED_OUT, null, sentence).with(Obstacle.Nature.OUT_OF_TIME))
        : unknown(otherwise, sentence);
  }

  private static Outcome<Visit> unknown(Reason reason, String sentence) {
    return Outcome.unknown(Obstacle.of(reason, null, sentence));
  }

  private static Outcome<WebMcpPage.Backing> backing(
      Visit.Tool tool, Optional<Obstacle> unseen, FormTargets targets) {
    Visit.Form form = tool.form();
    if (tool.runEnded(Run.Result.ANSWERED)) {
      return Outcome.yes(WebMcpPage.Backing.ANSWER);
    }
    if (tool.runEnded(Run.Result.FAILED)) {
      return FormTargets.NOTHING;
    }
    if (tool.handler() == Visit.Handler.OWN) {
      return Outcome.yes(WebMcpPage.Backing.HANDLER);
    }
    if (form == null) {
      return FormTargets.NOTHING;
    }
    Outcome<WebMcpPage.Backing> own =
        tool.handler().mayCancel() ? FormTargets.LISTENER : targets.of(form, tool.schema());
    Outcome<WebMcpPage.Backing> target =
        tool.handler() == Visit.Handler.OBSERVER
                && form.action().isEmpty()
                && own instanceof Outcome.No
            ? FormTargets.LISTENER
            : own;
    return unseen.map(why -> Outcome.any(List.of(target, Outcome.unknown(why)))).orElse(target);
  }
}

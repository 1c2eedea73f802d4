package llmstxt.validator.internal.layers.webmcp.gather;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.Obstacle;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.Visits;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reads a page's source, has a browser confirm any hint, and looks at what forms lead to. */
public final class WebMcpGatherer {
  /** Less than this is too little to start a browser in. */
  private static final Duration SHORTEST_VISIT = Duration.ofSeconds(1);

  private final Fetcher fetcher;
  private final Browser browser;
  private final BrowserMode mode;
  private final Instant now;

  public WebMcpGatherer(Fetcher fetcher, Browser browser, BrowserMode mode, Instant now) {
    this.fetcher = fetcher;
    this.browser = browser;
    this.mode = mode;
    this.now = now;
  }

  public WebMcpPage gather(Answer answer) {
    List<Step> steps = Collections.synchronizedList(new ArrayList<>(List.of(Steps.of(answer))));
    NoFile missing = whyNot(answer);
    if (missing != null) {
      return new WebMcpPage(
          answer.url(), missing, PageScan.NOTHING, null, Map.of(), List.copyOf(steps), false);
    }
    StaticPass pass = new StaticPass(fetcher);
    PageScan scan = pass.scan((Answer.Served) answer, now);
    steps.add(new Step("Look for WebMCP in the source", pass.summary()));
    boolean hasHint = scan.hasSignal() || scan.announces() || scan.unread() || scan.mayLoadMore();
    if (mode == BrowserMode.NEVER || (mode == BrowserMode.AUTO && !hasHint) || !scan.isSecure()) {
      return new WebMcpPage(answer.url(), null, scan, null, Map.of(), List.copyOf(steps), false);
    }
    Deadline deadline = fetcher.deadline().within(Limits.BROWSER_TIME);
    Visit visit =
        deadline.remaining().compareTo(SHORTEST_VISIT) < 0
            ? Visit.of(Visit.Ending.TIMED_OUT)
            : Visits.bounded(browser.visit(answer.url(), fetcher, deadline));
    steps.add(new Step("Load the page in Chromium with WebMCP on", describe(visit)));
    List<WebMcpPage.Backing> backings = Workers.map(visit.tools(), tool -> backing(tool, steps));
    Map<Visit.Tool, WebMcpPage.Backing> backing = new LinkedHashMap<>();
    for (int i = 0; i < backings.size(); i++) {
      backing.put(visit.tools().get(i), backings.get(i));
    }
    boolean outOfTime =
        visit.ending() == Visit.Ending.TIMED_OUT && deadline.equals(fetcher.deadline());
    return new WebMcpPage(
        answer.url(),
        null,
        scan,
        visit,
        Collections.unmodifiableMap(backing),
        List.copyOf(steps),
        outOfTime);
  }

  private static @Nullable NoFile whyNot(Answer answer) {
    Obstacle obstacle = Obstacle.of(answer);
    if (obstacle != null) {
      return obstacle.at(answer.asked());
    }
    Answer.Served served = (Answer.Served) answer;
    return served.type().isHtml() || Bodies.isHtml(served)
        ? null
        : new NoFile(
            NoFile.Cause.NOT_TEXT,
            "not-a-page",
            answer.asked(),
            Message.of("{} is not an HTML page.", answer.asked()),
            null);
  }

  private static String describe(Visit visit) {
    return switch (visit.ending()) {
      case LOADED -> Texts.count(visit.tools().size(), "tool") + " registered; none was run";
      case TIMED_OUT ->
          "Time ran out, with " + Texts.count(visit.tools().size(), "tool") + " registered";
      case FAILED -> "The page did not load, or crashed the browser";
      case UNSUPPORTED -> "This browser has no WebMCP";
      case UNAVAILABLE, NO_BROWSER -> "No browser is available";
    };
  }

  private WebMcpPage.Backing backing(Visit.Tool tool, List<Step> steps) {
    Visit.Form form = tool.form();
    if (tool.hasHandler() || form == null) {
      return tool.hasHandler() ? WebMcpPage.Backing.LIVE : WebMcpPage.Backing.NOTHING;
    }
    if (form.action().isEmpty() || form.method().equals("dialog")) {
      // The page itself may well answer its own form, but only running it would show that.
      return Json.parse(tool.schema()).path("properties").isEmpty() && !form.method().equals("post")
          ? WebMcpPage.Backing.NOTHING
          : WebMcpPage.Backing.UNPROVEN;
    }
    HttpUrl action = Urls.resolve(null, form.action());
    if (action == null) {
      return form.action().matches("(?is)javascript:\\s*(?:void\\W*0\\W*|;|false;?)?")
          ? WebMcpPage.Backing.NOTHING
          : WebMcpPage.Backing.UNPROVEN;
    }
    WebMcpPage.Backing backing = probe("HEAD", action, steps);
    // Some frameworks answer 404 to a HEAD of a route that takes only POST.
    return backing == WebMcpPage.Backing.NOTHING && form.method().equals("post")
        ? probe("OPTIONS", action, steps)
        : backing;
  }

  private WebMcpPage.Backing probe(String method, HttpUrl action, List<Step> steps) {
    Answer answer = fetcher.fetch(Request.probe(method, action));
    steps.add(Steps.of(method, answer, ""));
    if (!(answer instanceof Answer.Served served)) {
      return ((Answer.Failed) answer).failure().isCertain()
          ? WebMcpPage.Backing.NOTHING
          : WebMcpPage.Backing.UNPROVEN;
    }
    if (served.status() == 404 || served.status() == 410) {
      return WebMcpPage.Backing.NOTHING;
    }
    // Many servers grant OPTIONS for any path, so there only an Allow header shows a route.
    boolean exists =
        method.equals("OPTIONS")
            ? served.header("Allow").contains("POST")
            : served.isSuccess() || Set.of(400, 405, 422).contains(served.status());
    return exists ? WebMcpPage.Backing.LIVE : WebMcpPage.Backing.UNPROVEN;
  }
}

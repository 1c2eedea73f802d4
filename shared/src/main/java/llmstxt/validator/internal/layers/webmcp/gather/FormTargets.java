package llmstxt.validator.internal.layers.webmcp.gather;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.Soft404;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/** Finds out whether anything is at the address that a form is sent to, without sending it. */
final class FormTargets {
  static final Outcome<WebMcpPage.Backing> NOTHING =
      Outcome.no(Obstacle.of(Reason.NOTHING_BEHIND, null, "Nothing is behind the tool."));
  static final Outcome<WebMcpPage.Backing> LISTENER =
      unproven("A script listens for its submit, and was not seen to call respondWith.");

  private static final Outcome<WebMcpPage.Backing> UNPROVEN =
      unproven("Only sending the form would show whether anything answers.");
  private static final Outcome<WebMcpPage.Backing> CATCH_ALL =
      unproven("Its action answers just as an address that does not exist does.");
  private static final Outcome<WebMcpPage.Backing> EXISTS = Outcome.yes(WebMcpPage.Backing.ACTION);

  /** A route that is there, and wants another method or some input. */
  private static final Set<Integer> WRONG_CALL = Set.of(400, 405, 422);

  private final Crawl crawl;
  private final Soft404 soft404;
  private final List<Step> steps;

  FormTargets(Crawl crawl, List<Step> steps) {
    this.crawl = crawl;
    this.steps = steps;
    soft404 = new Soft404(crawl, Purpose.LINK_AS_BROWSER);
  }

  private static Outcome<WebMcpPage.Backing> unproven(String sentence) {
    return Outcome.unknown(Obstacle.of(Reason.TARGET_UNPROVEN, null, Message.of(sentence)));
  }

  Outcome<WebMcpPage.Backing> of(Visit.Form form, String schema) {
    boolean posts = form.method().equals("post");
    if (form.action().isEmpty() || form.method().equals("dialog")) {
      // The page itself may well answer its own form, but only running it would show that.
      return Json.parse(schema).path("properties").isEmpty() && !posts ? NOTHING : UNPROVEN;
    }
    HttpUrl action = Urls.resolve(null, form.action());
    if (action == null) {
      return form.action().matches("(?is)javascript:\\s*(?:void\\W*0\\W*|;|false;?)?")
          ? NOTHING
          : UNPROVEN;
    }
    // For a GET form with no fields, a GET of its action would submit the form.
    boolean mayGet = posts || !Json.parse(schema).path("properties").isEmpty();
    Outcome<WebMcpPage.Backing> head =
        probe("HEAD", action).then(exists -> unlessCatchAll(action, mayGet));
    // Some frameworks answer 404 to a HEAD of a route that takes only POST.
    return head instanceof Outcome.No && posts ? probe("OPTIONS", action) : head;
  }

  /**
   * Fetches the action, to compare it with the control response, only if the control request
   * succeeds.
   */
  private Outcome<WebMcpPage.Backing> unlessCatchAll(HttpUrl action, boolean mayGet) {
    Obstacle nearby = soft404.nearby(action).obstacle();
    if (nearby != null) {
      return nearby.mayPass() ? Outcome.unknown(nearby) : EXISTS;
    }
    return mayGet ? compare(action) : CATCH_ALL;
  }

  private Outcome<WebMcpPage.Backing> compare(HttpUrl action) {
    Fetched page = crawl.get(Purpose.LINK_AS_BROWSER, action);
    steps.add(page.step("GET", ""));
    return WRONG_CALL.contains(page.status())
        ? EXISTS
        : page.outcome()
            .then(
                answer ->
                    soft404
                        .isCatchAllNearby(answer, requireNonNull(page.summary()), false)
                        .match(() -> CATCH_ALL, () -> EXISTS, Outcome::unknown));
  }

  private Outcome<WebMcpPage.Backing> probe(String method, HttpUrl action) {
    Fetched probe = crawl.send(Purpose.NAMED, Request.probe(method, action));
    steps.add(probe.step(method, ""));
    // Many servers grant OPTIONS for any path, so there only an Allow header shows a route.
    boolean exists =
        probe.answer() instanceof Answer.Served served
            && (method.equals("OPTIONS")
                ? served.header("Allow").contains("POST")
                : served.isSuccess() || WRONG_CALL.contains(served.status()));
    return probe
        .outcome()
        .match(
            success -> exists ? EXISTS : UNPROVEN,
            Outcome::no,
            why -> exists ? EXISTS : Outcome.unknown(why));
  }
}

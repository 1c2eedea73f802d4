package llmstxt.validator.internal.layers.webmcp.gather;

import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.CatchAll;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;

/** Finds out whether anything is at the address that a form is sent to, without sending it. */
final class FormTargets {
  static final Outcome<WebMcpPage.Backing> NOTHING =
      Outcome.no(
          Obstacle.absent(
              Obstacle.Cause.NOT_FOUND,
              "nothing-behind",
              null,
              Message.of("Nothing is behind the tool.")));
  static final Outcome<WebMcpPage.Backing> SHARED_LISTENER =
      unproven(
          "The page has a submit listener above the form, but nothing shows that it answers this"
              + " form.");

  private static final Outcome<WebMcpPage.Backing> UNPROVEN =
      unproven("Only sending the form would show whether anything answers.");
  private static final Outcome<WebMcpPage.Backing> CATCH_ALL =
      unproven("Its action answers just as an address that does not exist does.");
  private static final Outcome<WebMcpPage.Backing> EXISTS = Outcome.yes(WebMcpPage.Backing.ACTION);

  /** A route that is there, and wants another method or some input. */
  private static final Set<Integer> WRONG_CALL = Set.of(400, 405, 422);

  private final Fetcher fetcher;
  private final CatchAll catchAll;
  private final List<Step> steps;

  FormTargets(Fetcher fetcher, List<Step> steps) {
    this.fetcher = fetcher;
    this.steps = steps;
    catchAll = new CatchAll(fetcher);
  }

  private static Outcome<WebMcpPage.Backing> unproven(String sentence) {
    return Outcome.unknown(
        Obstacle.unseen(Obstacle.Nature.LASTING, "target-unproven", null, Message.of(sentence)));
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
    // A GET of the bare action would be the very call of a GET form that has no fields.
    boolean mayGet = posts || !Json.parse(schema).path("properties").isEmpty();
    Outcome<WebMcpPage.Backing> head =
        probe("HEAD", action).then(exists -> unlessCatchAll(action, mayGet));
    // Some frameworks answer 404 to a HEAD of a route that takes only POST.
    return head instanceof Outcome.No && posts ? probe("OPTIONS", action) : head;
  }

  /** Only on a site that answers any address is the action read, to compare the two. */
  private Outcome<WebMcpPage.Backing> unlessCatchAll(HttpUrl action, boolean mayGet) {
    Request request =
        Request.get(action, Limits.LINK_BYTES).header("Accept", "text/html, */*;q=0.8");
    return catchAll
        .answersNearby(request)
        .match(
            madeUp -> mayGet ? compare(request) : CATCH_ALL,
            none -> EXISTS,
            why -> why.mayPass() ? Outcome.unknown(why) : EXISTS);
  }

  private Outcome<WebMcpPage.Backing> compare(Request request) {
    Reading reading = Reading.ofLink(fetcher, request);
    steps.add(Steps.of(reading.answer()));
    return WRONG_CALL.contains(reading.status())
        ? EXISTS
        : reading
            .asTarget()
            .then(
                answer ->
                    catchAll
                        .coversNearby(request, answer, reading.page(), false)
                        .match(same -> CATCH_ALL, distinct -> EXISTS, Outcome::unknown));
  }

  private Outcome<WebMcpPage.Backing> probe(String method, HttpUrl action) {
    Answer answer = fetcher.fetch(Request.probe(method, action));
    steps.add(Steps.of(method, answer, ""));
    // Many servers grant OPTIONS for any path, so there only an Allow header shows a route.
    boolean exists =
        answer instanceof Answer.Served served
            && (method.equals("OPTIONS")
                ? served.header("Allow").contains("POST")
                : served.isSuccess() || WRONG_CALL.contains(served.status()));
    return Reading.of(answer)
        .asTarget()
        .match(
            success -> exists ? EXISTS : UNPROVEN,
            Outcome::no,
            why -> exists ? EXISTS : Outcome.unknown(why));
  }
}

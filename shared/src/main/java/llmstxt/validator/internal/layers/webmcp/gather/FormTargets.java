package llmstxt.validator.internal.layers.webmcp.gather;

import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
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
  private static final Outcome<WebMcpPage.Backing> UNPROVEN =
      Outcome.unknown(
          Obstacle.unseen(
              Obstacle.Nature.LASTING,
              "target-unproven",
              null,
              Message.of("Only sending the form would show whether anything answers.")));
  private static final Outcome<WebMcpPage.Backing> EXISTS = Outcome.yes(WebMcpPage.Backing.ACTION);

  /** A route that is there, and wants another method or some input. */
  private static final Set<Integer> WRONG_CALL = Set.of(400, 405, 422);

  private final Fetcher fetcher;
  private final List<Step> steps;

  FormTargets(Fetcher fetcher, List<Step> steps) {
    this.fetcher = fetcher;
    this.steps = steps;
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
    Outcome<WebMcpPage.Backing> head = probe("HEAD", action);
    // Some frameworks answer 404 to a HEAD of a route that takes only POST.
    return head instanceof Outcome.No && posts ? probe("OPTIONS", action) : head;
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

package llmstxt.validator.internal.layers.webmcp.judge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Run;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpEvidence;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.layers.webmcp.rules.WebMcpRules;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Step;
import llmstxt.validator.report.Trial;
import llmstxt.validator.report.WebMcp;
import org.jspecify.annotations.Nullable;

/** Decides the WebMCP layer's status. Only a real browser can make it {@code present}. */
public final class WebMcpStatus {
  private static final String ADD_A_TOOL =
      "Give a form toolname and tooldescription attributes, or call"
          + " document.modelContext.registerTool in a script.";

  private static final String CHECK_AGAIN = "See that the page's scripts load, and check again.";
  private static final String OUR_FAULT =
      "Check again. The fault is this checker's, and not the site's.";
  private static final String HAS_CODE = "The source has WebMCP code, which is not confirmed. ";

  private final WebMcpPage page;
  private final List<Step> steps;

  private WebMcpStatus(WebMcpPage page, List<Step> steps) {
    this.page = page;
    this.steps = steps;
  }

  /** {@code results} includes ignored findings, since ignoring one does not change the status. */
  public static WebMcp of(WebMcpEvidence evidence, List<RuleResult> results) {
    List<Step> steps = evidence.steps();
    String prefix = "There is no page to look at: ";
    return evidence
        .page()
        .match(
            page -> new WebMcpStatus(page, steps).decide(results),
            why ->
                new WebMcp(
                    Status.ABSENT,
                    "no-page",
                    prefix + why.sentence(),
                    "Check the address of a page that has tools.",
                    List.of(),
                    null,
                    steps,
                    null),
            why ->
                new WebMcp(
                    Status.UNKNOWN,
                    why.reason().id(),
                    prefix + why.sentence(),
                    "Let automated visitors load the page, and check again.",
                    List.of(),
                    null,
                    steps,
                    null));
  }

  private WebMcp decide(List<RuleResult> results) {
    long answered =
        page.registered().stream().filter(tool -> tool.runEnded(Run.Result.ANSWERED)).count();
    if (answered > 0) {
      return result(
          Status.PRESENT,
          null,
          Texts.count(answered, "tool") + " answered when run in a real browser.",
          null);
    }
    if (page.registered().stream().anyMatch(tool -> tool.runEnded(Run.Result.FAILED))) {
      return broken(RuleResult.firstError(results).orElseThrow());
    }
    long live = page.tools().stream().filter(tool -> tool.backing() instanceof Outcome.Yes).count();
    if (live > 0) {
      return result(
          Status.PRESENT,
          null,
          "A real browser saw "
              + Texts.count(live, "tool")
              + " registered, with code or a working form action behind "
              + (live == 1 ? "it." : "each.")
              + (page.registered().stream().anyMatch(Visit.Tool::wasSent)
                  ? ""
                  : " No tool was run."),
          null);
    }
    Optional<Obstacle> unproven =
        page.tools().stream().flatMap(tool -> tool.backing().unanswered().stream()).findFirst();
    if (unproven.isPresent()) {
      boolean isSilent =
          page.registered().stream().anyMatch(tool -> tool.handler() == Visit.Handler.SILENT);
      return result(
          Status.DECLARED,
          "target-unproven",
          "A form is registered, but nothing was seen to answer it. " + unproven.get().sentence(),
          unproven.get().mayPass()
              ? "Check again."
              : isSilent
                  ? WebMcpRules.ANSWER_THE_AGENT
                  : "Prove it on the command line, with: check --try-tool NAME. The form needs an"
                      + " action that exists, or a submit listener that calls preventDefault and"
                      + " then respondWith.");
    }
    RuleResult error = RuleResult.firstError(results).orElse(null);
    if (error != null && !mayStillWork(error)) {
      return broken(error);
    }
    if (page.isUndecided()) {
      Obstacle ours =
          Optional.ofNullable(page.visit())
              .flatMap(Outcome::unanswered)
              .filter(why -> why.reason() == Reason.BROWSER_UNAVAILABLE)
              .orElse(null);
      if (ours != null) {
        return result(
            Status.UNKNOWN,
            ours.reason().id(),
            "Only a browser can tell whether the page has tools. " + ours.sentence(),
            OUR_FAULT);
      }
      Obstacle why = page.unseenCode().get(0);
      return result(
          Status.UNKNOWN,
          "scripts-unread",
          "No working tool was found, but not all of the page's code was seen. " + why.sentence(),
          why.mayPass() ? CHECK_AGAIN : useABrowser());
    }
    if (page.hasSignal()) {
      return declared();
    }
    return result(
        Status.ABSENT,
        "no-signal",
        page.loaded().isPresent()
            ? "No tool is in the source, and none registered in a real browser."
            : "No tool is in the page or its scripts.",
        ADD_A_TOOL);
  }

  private String useABrowser() {
    return page.scan().isOnDisk()
        ? LayerCheck.SERVE_IT
        : "Check with a browser: the command line uses the Chrome or Chromium on your machine.";
  }

  private WebMcp broken(RuleResult error) {
    return result(
        Status.BROKEN,
        error.about().id().replaceFirst("^webmcp-", ""),
        error.firstMessage(),
        error.about().remedy());
  }

  /** One faulty tool does not rule out others that nobody saw, or that no browser tried. */
  private boolean mayStillWork(RuleResult error) {
    PageScan scan = page.scan();
    boolean isUntried = page.loaded().isEmpty();
    return switch (error.about().id()) {
      case "webmcp-insecure-origin", "webmcp-switched-off" -> false;
      case "webmcp-form-rejected" ->
          !page.unseenCode().isEmpty()
              || (isUntried
                  && (scan.usesCurrent() || scan.forms().size() > error.occurrences().size()));
      case "webmcp-navigator-only", "webmcp-dropped-call" -> isUntried && !scan.forms().isEmpty();
      default -> isUntried || !page.unseenCode().isEmpty();
    };
  }

  private WebMcp declared() {
    Outcome<Visit> visit = page.visit();
    if (visit == null) {
      return result(
          Status.DECLARED, "browser-not-asked", HAS_CODE + "No browser was asked.", useABrowser());
    }
    Obstacle why = visit.unanswered().or(() -> page.unloaded().stream().findFirst()).orElse(null);
    if (why == null) {
      return result(
          Status.DECLARED,
          "nothing-registered",
          HAS_CODE + "No tool registered as the page loaded, and nothing failed.",
          "Register tools when the page loads. If they come only after a login or a click, check a"
              + " page that has them from the start.");
    }
    return result(
        Status.DECLARED,
        why.reason().id(),
        HAS_CODE + why.sentence(),
        switch (why.reason()) {
          case BROWSER_TIMED_OUT -> "Check again, with more time if you can give it.";
          case BROWSER_FAILED -> "Let headless browsers load the page, and check again.";
          case BROWSER_UNAVAILABLE -> OUR_FAULT;
          case BROWSER_WITHOUT_WEBMCP -> "Check with Chromium 150 or later.";
          case NO_BROWSER -> useABrowser();
          default -> CHECK_AGAIN;
        });
  }

  private WebMcp result(
      Status status, @Nullable String reason, String summary, @Nullable String remedy) {
    Map<String, WebMcp.Tool> tools = new LinkedHashMap<>();
    page.registered()
        .forEach(tool -> add(tools, tool.name(), tool.form() != null, tool.description(), true));
    if (status != Status.PRESENT) {
      page.scan().forms().forEach(form -> add(tools, form.name(), true, form.description(), false));
      page.scan().names().forEach(name -> add(tools, name, false, "", false));
    }
    List<Trial> trials =
        page.registered().stream()
            .flatMap(tool -> Stream.ofNullable(tool.run()).map(run -> run.report(tool.name())))
            .toList();
    return new WebMcp(
        status,
        reason,
        summary,
        remedy,
        List.copyOf(tools.values()),
        page.tools().isEmpty()
            ? null
            : Stream.of(BrowserClient.values()).map(client -> client.on(page)).toList(),
        steps,
        trials.isEmpty() ? null : trials);
  }

  private static void add(
      Map<String, WebMcp.Tool> tools,
      String name,
      boolean isForm,
      String description,
      boolean registered) {
    tools.putIfAbsent(
        name,
        new WebMcp.Tool(
            Texts.clean(name, Limits.QUOTE_LENGTH),
            isForm ? "declarative" : "imperative",
            description.isEmpty() ? null : Texts.clean(description, Limits.QUOTE_LENGTH),
            registered));
  }
}

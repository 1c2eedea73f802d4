package llmstxt.validator.internal.judge;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Severity;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.WebMcp;
import org.jspecify.annotations.Nullable;

/** Decides the WebMCP layer's status. Only a real browser can make it {@code present}. */
final class WebMcpStatus {
  private static final String ADD_A_TOOL =
      "Give a form toolname and tooldescription attributes, or call"
          + " document.modelContext.registerTool in a script.";
  private static final String USE_A_BROWSER =
      "Check with a browser: the command line uses the Chromium on your PATH.";

  private final WebMcpPage page;

  private WebMcpStatus(WebMcpPage page) {
    this.page = page;
  }

  /** {@code rulings} are all of the layer's, since ignoring a finding mends nothing. */
  static WebMcp of(WebMcpPage page, List<Ruling> rulings) {
    return new WebMcpStatus(page).decide(rulings);
  }

  private WebMcp decide(List<Ruling> rulings) {
    NoFile missing = page.missing();
    if (missing != null) {
      return result(
          missing.status(),
          missing.status() == Status.ABSENT ? "no-page" : missing.reason(),
          "There is no page to look at: " + missing.seen(),
          missing.status() == Status.ABSENT
              ? "Check the address of a page that has tools."
              : "Let automated visitors load the page, and check again.");
    }
    long live =
        page.backing().values().stream()
            .filter(backing -> backing == WebMcpPage.Backing.LIVE)
            .count();
    if (live > 0) {
      return result(
          Status.PRESENT,
          null,
          "A real browser saw "
              + Texts.count(live, "tool")
              + " registered with a handler or a live form target. No tool was run.",
          null);
    }
    Optional<Ruling> error =
        rulings.stream().filter(ruling -> ruling.about().severity() == Severity.ERROR).findFirst();
    if (page.backing().containsValue(WebMcpPage.Backing.UNPROVEN)) {
      return result(
          Status.DECLARED,
          "target-unproven",
          "A form is registered, but only running it would show whether anything answers.",
          "Give the form an action that exists, or a submit listener that calls respondWith.");
    }
    if (error.isPresent() && !(page.registered().isEmpty() && mayStillWork(error.get()))) {
      About about = error.get().about();
      return result(
          Status.BROKEN,
          about.id().replaceFirst("^webmcp-", ""),
          error.get().occurrences().get(0).message().toString(),
          about.remedy());
    }
    return page.hasSignal() ? declared() : withoutSignal();
  }

  /** Without a browser's word, one faulty signal does not rule out the page's other tools. */
  private boolean mayStillWork(Ruling error) {
    if (outcome() == Visit.Ending.LOADED) {
      return false;
    }
    PageScan scan = page.scan();
    return switch (error.about().id()) {
      case "webmcp-form-rejected" ->
          scan.usesCurrent() || scan.forms().size() > error.occurrences().size();
      case "webmcp-navigator-only", "webmcp-dropped-call" -> !scan.forms().isEmpty();
      default -> false;
    };
  }

  private Visit.@Nullable Ending outcome() {
    return page.visit() == null ? null : page.visit().ending();
  }

  private WebMcp declared() {
    Visit.Ending outcome = outcome();
    String lead = "The source has WebMCP code, but ";
    if (outcome == null) {
      return result(
          Status.DECLARED,
          "browser-not-asked",
          lead + "no browser was asked to confirm it.",
          USE_A_BROWSER);
    }
    return switch (outcome) {
      case LOADED ->
          result(
              Status.DECLARED,
              "nothing-registered",
              lead + "no tool registered as the page loaded, and nothing failed.",
              "Register tools when the page loads. If they come only after a login or a click,"
                  + " check a page that has them from the start.");
      case TIMED_OUT ->
          result(
              Status.DECLARED,
              "browser-timed-out",
              lead + "the page did not finish loading in the time that the browser had.",
              "Check again, with more time if you can give it.");
      case FAILED ->
          result(
              Status.DECLARED,
              "browser-failed",
              lead + "the page did not load in the browser.",
              "Let headless browsers load the page, and check again.");
      case UNSUPPORTED ->
          result(
              Status.DECLARED,
              "browser-without-webmcp",
              lead + "this checker's browser has no WebMCP.",
              "Check with Chromium 150 or later.");
      case UNAVAILABLE, NO_BROWSER ->
          result(
              Status.DECLARED,
              "no-browser",
              lead + "this checker has no browser to confirm it.",
              USE_A_BROWSER);
    };
  }

  private WebMcp withoutSignal() {
    if (page.scan().unread() && page.scan().isSecure() && outcome() != Visit.Ending.LOADED) {
      return result(
          Status.UNKNOWN,
          "scripts-unread",
          "No tool was found, but some of the page's scripts could not be read, and no browser ran"
              + " them.",
          USE_A_BROWSER);
    }
    return result(
        Status.ABSENT,
        "no-signal",
        outcome() == Visit.Ending.LOADED
            ? "No tool is in the source, and none registered in a real browser."
            : "No tool is in the page or its scripts.",
        ADD_A_TOOL);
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
    return new WebMcp(status, reason, summary, remedy, List.copyOf(tools.values()), page.steps());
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

package llmstxt.validator.internal.layers.webmcp.judge;

import java.util.List;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.report.WebMcp;

/** Which of a page's tools each kind of visitor gets. */
public enum BrowserClient {
  CHROME(
      "Chrome",
      "2026-12-25",
      true,
      true,
      "Measured in Chromium 156. The trial is reported to run through Chrome 162"),
  CHROME_WITH_FLAG(
      "Chrome with the WebMCP flag", "2026-12-25", false, true, "Measured in Chromium 156"),
  CHATGPT(
      "ChatGPT's desktop browser",
      "2026-08-27",
      false,
      false,
      "Copies of OpenAI's documentation, and a test by docs.mcp-b.ai. It was not run");

  public final String label;

  /** The date of the source. */
  public final String asOf;

  /** Whether the page needs an origin-trial token. */
  public final boolean needsToken;

  /** If not, it gets only the tools that the top page's scripts register. */
  public final boolean readsFormsAndFrames;

  public final String source;

  BrowserClient(
      String label, String asOf, boolean needsToken, boolean readsFormsAndFrames, String source) {
    this.label = label;
    this.asOf = asOf;
    this.needsToken = needsToken;
    this.readsFormsAndFrames = readsFormsAndFrames;
    this.source = source;
  }

  WebMcp.Client on(WebMcpPage page) {
    List<Visit.Tool> all = page.registered();
    PageScan.Trial trial = page.scan().trial();
    if (needsToken && trial != PageScan.Trial.CURRENT) {
      return new WebMcp.Client(
          label, asOf, 0, label + " gets no tool without an origin-trial token. " + trial.fault);
    }
    int got =
        (int)
            all.stream()
                .filter(tool -> readsFormsAndFrames || (tool.form() == null && !tool.isInFrame()))
                .count();
    String share =
        got == all.size()
            ? (got == 1 ? "the tool." : "all " + got + " tools.")
            : (got == 0 ? "no tool" : got + " of the " + all.size() + " tools")
                + ", since it reads neither forms nor frames.";
    return new WebMcp.Client(label, asOf, got, label + " gets " + share);
  }
}

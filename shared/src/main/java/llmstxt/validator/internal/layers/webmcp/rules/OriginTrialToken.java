package llmstxt.validator.internal.layers.webmcp.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.Example;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Reply;
import llmstxt.validator.internal.rules.Rule;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

final class OriginTrialToken extends Rule<WebMcpPage> {
  OriginTrialToken() {
    super(
        About.advice(
                "webmcp-origin-trial",
                Severity.INFO,
                "The page has no current origin-trial token",
                "This check switches WebMCP on. Wherever Chrome still has it behind a trial,"
                    + " ordinary visitors get the tools only with a token.",
                "If Chrome offers a WebMCP trial, register the origin and send the token in an"
                    + " Origin-Trial header.")
            .in(Layer.WEBMCP));
  }

  @Override
  public Example example() {
    return Example.of(
        Reply.html(
            "/",
            "<form toolname=\"find_tide\" tooldescription=\"Finds the next high tide\""
                + " action=\"/find\"></form>"),
        Reply.html(
                "/",
                "<form toolname=\"find_tide\" tooldescription=\"Finds the next high tide\""
                    + " action=\"/find\"></form>")
            .header("Origin-Trial: " + unsignedToken()));
  }

  /** Shaped like the tokens that Chrome's registration hands out, with zeros for a signature. */
  private static String unsignedToken() {
    String payload =
        Json.object()
            .put("origin", Example.SITE)
            .put("feature", "WebMCP")
            .put("expiry", Integer.MAX_VALUE)
            .toString();
    return Base64.getEncoder().encodeToString(("\0".repeat(69) + payload).getBytes(UTF_8));
  }

  @Override
  public void check(WebMcpPage page, Findings findings) {
    PageScan.Trial trial = page.scan().trial();
    if (page.hasSignal() && trial != PageScan.Trial.CURRENT) {
      findings
          .add(
              trial == PageScan.Trial.MISSING
                  ? "No token for WebMCP was found in a header or a meta tag."
                  : trial == PageScan.Trial.EXPIRED
                      ? "The page's token for WebMCP has expired."
                      : "The page's token for WebMCP is for another origin.")
          .at(page.url());
    }
  }
}

package llmstxt.validator.internal.layers.mcp;

import java.util.List;
import llmstxt.validator.internal.rules.About;
import llmstxt.validator.internal.rules.SignalRule;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Severity;

/** The findings about MCP. */
final class McpRules {
  private static final String CORS = "Access-Control-Allow-Origin: *";

  static final List<SignalRule> ALL =
      List.of(
          new SignalRule(
              About.spec(
                      "mcp-catalog-invalid",
                      Severity.ERROR,
                      "An AI catalog cannot be read",
                      "Clients find a site's MCP servers and agents through it.",
                      "Serve it as JSON with a list of \"entries\", and correct the address of any"
                          + " nested catalog.")
                  .in(Layer.MCP),
              "catalog-invalid"),
          new SignalRule(
              About.spec(
                      "mcp-card-unreadable",
                      Severity.ERROR,
                      "An MCP server card cannot be read",
                      "Without the card, a client does not learn where the server is.",
                      "Serve the card as JSON at the address that the catalog gives, or remove the"
                          + " entry.")
                  .in(Layer.MCP),
              "card-unreadable"),
          new SignalRule(
              About.advice(
                      "mcp-endpoint-dead",
                      Severity.ERROR,
                      "An MCP server does not answer",
                      "A client that trusts the card cannot connect.",
                      "Run an MCP server at that address, over Streamable HTTP, or correct the"
                          + " card.")
                  .in(Layer.MCP),
              "endpoint-dead",
              "not-mcp"),
          new SignalRule(
              About.spec(
                      "mcp-tools-unlisted",
                      Severity.WARNING,
                      "An MCP server does not list its tools",
                      "A client can call only the tools that it is told of.",
                      "Answer tools/list, or take \"tools\" out of the server's capabilities.")
                  .in(Layer.MCP),
              "tools-unlisted"),
          new SignalRule(
              About.advice(
                      "mcp-not-tried",
                      Severity.INFO,
                      "An MCP server could not be tried",
                      "It may well work. This checker has no credentials, and speaks only"
                          + " Streamable HTTP.",
                      "Nothing, if the server is meant to be private. Otherwise name a whole"
                          + " Streamable HTTP address in the card's \"remotes\".")
                  .in(Layer.MCP),
              "needs-credentials",
              "needs-variable",
              "transport-not-tried",
              "version-not-tried",
              "no-remote"),
          new SignalRule(
              About.spec(
                      "mcp-card-cors",
                      Severity.INFO,
                      "An MCP server card is closed to browsers",
                      "A client that runs in a browser may read the card only with this header.",
                      "Send \"" + CORS + "\" with the card.")
                  .in(Layer.MCP),
              "card-cors"));

  private McpRules() {}
}

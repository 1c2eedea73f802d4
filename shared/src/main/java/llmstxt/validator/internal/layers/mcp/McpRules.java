package llmstxt.validator.internal.layers.mcp;

import java.util.List;
import llmstxt.validator.internal.evidence.Reason;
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
              Reason.CATALOG_INVALID),
          new SignalRule(
              About.spec(
                      "mcp-card-unreadable",
                      Severity.ERROR,
                      "An MCP server card cannot be read",
                      "Without the card, a client does not learn where the server is.",
                      "Serve the card as JSON at the address that the catalog gives, or remove the"
                          + " entry.")
                  .in(Layer.MCP),
              Reason.CARD_UNREADABLE),
          new SignalRule(
              About.advice(
                      "mcp-endpoint-dead",
                      Severity.ERROR,
                      "An MCP server does not answer",
                      "A client that trusts the card cannot connect.",
                      "Run an MCP server at that address, over Streamable HTTP, or correct the"
                          + " card.")
                  .in(Layer.MCP),
              Reason.ENDPOINT_DEAD,
              Reason.NOT_MCP),
          new SignalRule(
              About.spec(
                      "mcp-tools-unlisted",
                      Severity.WARNING,
                      "An MCP server does not list its tools",
                      "A client can call only the tools that it is told of.",
                      "Answer tools/list, or take \"tools\" out of the server's capabilities.")
                  .in(Layer.MCP),
              Reason.TOOLS_UNLISTED),
          new SignalRule(
              About.advice(
                      "mcp-login-undiscoverable",
                      Severity.WARNING,
                      "An MCP server does not say how to log in",
                      "A client finds the login through the server's OAuth metadata. Without that,"
                          + " it can only give up.",
                      "Serve /.well-known/oauth-protected-resource, and name it as"
                          + " resource_metadata in the 401's WWW-Authenticate header. If the server"
                          + " takes a key instead, list that under \"headers\" in its card.")
                  .in(Layer.MCP),
              Reason.LOGIN_UNDISCOVERABLE),
          new SignalRule(
              About.advice(
                      "mcp-not-tried",
                      Severity.INFO,
                      "An MCP server could not be tried",
                      "It may well work. This checker has no credentials, and speaks only"
                          + " Streamable HTTP.",
                      "If the server is private, confirm it on the command line, with your token in"
                          + " --header. Otherwise see that the card's \"remotes\" has a whole"
                          + " Streamable HTTP address.")
                  .in(Layer.MCP),
              Reason.NEEDS_CREDENTIALS,
              Reason.NEEDS_VARIABLE,
              Reason.TRANSPORT_NOT_TRIED,
              Reason.VERSION_NOT_TRIED,
              Reason.NO_REMOTE),
          new SignalRule(
              About.spec(
                      "mcp-card-cors",
                      Severity.INFO,
                      "An MCP server card has no CORS header",
                      "A client that runs in a browser may read the card only with this header.",
                      "Send \"" + CORS + "\" with the card.")
                  .in(Layer.MCP),
              Reason.CARD_CORS));

  private McpRules() {}
}

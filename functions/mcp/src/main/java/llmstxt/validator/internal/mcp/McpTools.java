package llmstxt.validator.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.stream.Stream;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.Options;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.render.CompactReport;
import llmstxt.validator.internal.service.Inputs;
import llmstxt.validator.internal.service.LimitReached;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;

/** The tools, and what calling them does. */
final class McpTools {
  private static final String LINKS =
      """
      "links": {"type": "string", "enum": ["sample", "all", "none"], "description": "Which links to fetch. The default, sample, fetches up to 200."},
      "improve": {"type": "boolean", "description": "Return as 'improved' the file with descriptions, a summary and working addresses from the site itself."}\
      """;

  static final JsonNode LIST =
      Json.parse(
          """
          [
            {
              "name": "validate_llms_txt",
              "title": "Validate llms.txt",
              "description": "Validate a website's llms.txt; returns a 0-100 score and findings, each with its line and remedy. Also reports whether the site's WebMCP tools and A2A agent work.",
              "inputSchema": {
                "type": "object",
                "properties": {
                  "url": {"type": "string", "description": "Domain or URL to validate"},
                  LINKS,
                  "fresh": {"type": "boolean", "description": "Skip the cache, as after a change to the site."},
                  "fix": {"type": "boolean", "description": "Return the corrected file as 'fixed', where there are safe edits."},
                  "next": {"type": "string", "description": "The 'next' of a report with links=all that ran out of time, to go on from there."},
                  "detail": {"type": "string", "enum": ["summary", "full"], "description": "With full, also return the parsed file."}
                },
                "required": ["url"]
              },
              "annotations": {"readOnlyHint": true, "openWorldHint": true}
            },
            {
              "name": "fix_llms_txt",
              "title": "Check and fix a draft llms.txt",
              "description": "Check the text of an llms.txt before it is published; returns a 0-100 score, findings and, where there are safe edits, the corrected file as 'fixed'. Nothing is stored.",
              "inputSchema": {
                "type": "object",
                "properties": {
                  "draft": {"type": "string", "description": "The whole text of the file"},
                  "url": {"type": "string", "description": "Where it will be served, for its relative links"},
                  LINKS
                },
                "required": ["draft"]
              },
              "annotations": {"readOnlyHint": true, "openWorldHint": true}
            },
            {
              "name": "start_llms_txt",
              "title": "Build a first llms.txt",
              "description": "Build an llms.txt for a site that has none, from its own sitemap, titles and descriptions; returns the file as 'text'. Check your edits of it with fix_llms_txt.",
              "inputSchema": {
                "type": "object",
                "properties": {"url": {"type": "string", "description": "Domain or URL of the site"}},
                "required": ["url"]
              },
              "annotations": {"readOnlyHint": true, "openWorldHint": true}
            }
          ]\
          """
              .replace("LINKS", LINKS));

  private final Service service;

  McpTools(Service service) {
    this.service = service;
  }

  /** What a model can put right is a result with {@code isError}, not a protocol error. */
  ObjectNode call(GatewayRequest request, JsonNode params) {
    String name = Json.string(params.path("name"));
    JsonNode arguments = params.path("arguments");
    try {
      String url = Inputs.text(arguments, "url");
      Options options = Inputs.options(arguments, Options.DEFAULTS);
      if (name.equals("start_llms_txt")) {
        Starter starter = service.starter(request, url, options);
        return result(starter.message(), Json.write(starter))
            .set("structuredContent", Json.tree(starter));
      }
      String next = Inputs.text(arguments, "next");
      Report report =
          switch (name) {
            case "validate_llms_txt" ->
                next.isEmpty()
                    ? service.validate(request, url, options)
                    : service.resume(request, next, options);
            case "fix_llms_txt" -> service.validateDraft(request, draft(arguments), url, options);
            default ->
                throw new RpcError(
                    RpcError.INVALID_PARAMS, "There is no tool " + Texts.quote(name) + ".");
          };
      // The report goes out twice, since many clients show a model only the text. It gets half the
      // room, unless it holds a corrected file.
      ObjectNode data =
          CompactReport.data(
              report,
              Limits.COMPACT_REPORT_BYTES
                  / (report.fixed() == null && report.improved() == null ? 2 : 1));
      return result(CompactReport.summary(report, options.time()), data.toString())
          .set("structuredContent", data);
    } catch (InvalidInputException | LimitReached e) {
      return result(String.valueOf(e.getMessage())).put("isError", true);
    }
  }

  private static byte[] draft(JsonNode arguments) {
    if (!arguments.hasNonNull("draft")) {
      throw new InvalidInputException("draft-missing", "Give the file's text as \"draft\".");
    }
    return Inputs.text(arguments, "draft").getBytes(UTF_8);
  }

  private static ObjectNode result(String... texts) {
    ObjectNode result = Json.object();
    ArrayNode content = result.putArray("content");
    Stream.of(texts).forEach(text -> content.addObject().put("type", "text").put("text", text));
    return result;
  }
}

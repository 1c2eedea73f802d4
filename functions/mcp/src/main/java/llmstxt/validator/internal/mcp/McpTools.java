package llmstxt.validator.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.LinkMode;
import llmstxt.validator.Options;
import llmstxt.validator.internal.http.GatewayRequest;
import llmstxt.validator.internal.http.RpcError;
import llmstxt.validator.internal.service.Inputs;
import llmstxt.validator.internal.service.LimitReached;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Starter;
import org.jspecify.annotations.Nullable;

/** The tools, and what calling them does. */
final class McpTools {
  private static final String LINKS =
      """
      "links": {"type": "string", "enum": ["sample", "all", "none"], "description": "Which links to fetch. The default, sample, fetches up to 200."},
      "finding": {"type": "string", "description": "A finding's rule, to get all of its places and nothing else."},
      "from": {"type": "integer", "description": "With 'finding', how many places to skip."},
      "improve": {"type": "boolean", "description": "Return as 'improved' the file with descriptions, a summary and working addresses from the site itself."}\
      """;

  private static final JsonNode LIST =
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
              "description": "Check the text of an llms.txt before it is published; returns a 0-100 score, findings and, where there are safe edits, the corrected file as 'fixed', or 'edits' if it is long. Nothing is stored.",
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

  private static final String PATH =
      """
      {"type": "string", "description": "A built folder or an llms.txt, below the working folder. Then 'url' says where it will be served."}\
      """;

  private final Service service;
  private final @Nullable WorkingFolder folder;

  McpTools(Service service, @Nullable WorkingFolder folder) {
    this.service = service;
    this.folder = folder;
  }

  /** With a working folder, the tools that take a site also take a path. */
  JsonNode list() {
    JsonNode tools = LIST.deepCopy();
    if (folder != null) {
      for (JsonNode tool : List.of(tools.path(0), tools.path(2))) {
        tool.withObject("/inputSchema").remove("required");
        tool.withObject("/inputSchema/properties").set("path", Json.parse(PATH));
      }
      tools
          .path(0)
          .withObject("/inputSchema/properties/offline")
          .put("type", "boolean")
          .put(
              "description",
              "With a path, links to other sites are not fetched unless this is false.");
    }
    return tools;
  }

  /** What a model can put right is a result with {@code isError}, not a protocol error. */
  ObjectNode call(GatewayRequest request, JsonNode params) {
    String name = Json.string(params.path("name"));
    JsonNode arguments = params.path("arguments");
    try {
      return switch (name) {
        case "start_llms_txt" -> starter(request, arguments);
        case "validate_llms_txt", "fix_llms_txt" -> report(request, name, arguments);
        default ->
            throw new RpcError(
                RpcError.INVALID_PARAMS, "There is no tool " + Texts.quote(name) + ".");
      };
    } catch (InvalidInputException | LimitReached e) {
      return ToolAnswer.result(String.valueOf(e.getMessage())).put("isError", true);
    }
  }

  private ObjectNode starter(GatewayRequest request, JsonNode arguments) {
    String url = Inputs.text(arguments, "url");
    String path = Inputs.text(arguments, "path");
    Options options = options(arguments, path);
    Starter starter =
        path.isEmpty()
            ? service.starter(request, url, options)
            : folder().starter(path, url, options);
    ObjectNode data = Json.tree(starter);
    // The split files hold the same links.
    data.remove(data.has("files") ? "text" : "files");
    return ToolAnswer.result(starter.message(), data.toString()).set("structuredContent", data);
  }

  private ObjectNode report(GatewayRequest request, String name, JsonNode arguments) {
    String url = Inputs.text(arguments, "url");
    String path = Inputs.text(arguments, "path");
    String next = Inputs.text(arguments, "next");
    String rule = Inputs.text(arguments, "finding");
    Options asked = options(arguments, path);
    Options options = asked.source(true).allPlaces(!rule.isEmpty());
    WorkingFolder.Checked checked;
    if (name.equals("validate_llms_txt") && !path.isEmpty()) {
      checked = folder().check(path, url, arguments.path("offline").asBoolean(true), options);
    } else {
      Report report =
          name.equals("fix_llms_txt")
              ? service.validateDraft(request, draft(arguments), url, options)
              : next.isEmpty()
                  ? service.validate(request, url, options)
                  : service.resume(request, next, options);
      checked = new WorkingFolder.Checked(report, "llms.txt", address -> address);
    }
    ToolAnswer answer = new ToolAnswer(checked);
    return rule.isEmpty()
        ? answer.whole(asked)
        : answer.places(rule, Math.max(0, arguments.path("from").asInt()));
  }

  private static Options options(JsonNode arguments, String path) {
    return Inputs.options(
        arguments, Options.DEFAULTS.links(path.isEmpty() ? LinkMode.SAMPLE : LinkMode.ALL));
  }

  private WorkingFolder folder() {
    if (folder == null) {
      throw new InvalidInputException(
          "option-invalid",
          "This server reads no files. For a path, run \"llms-txt-validator mcp\" on your own"
              + " machine.");
    }
    return folder;
  }

  private static byte[] draft(JsonNode arguments) {
    if (!arguments.hasNonNull("draft")) {
      throw new InvalidInputException("draft-missing", "Give the file's text as \"draft\".");
    }
    return Inputs.text(arguments, "draft").getBytes(UTF_8);
  }
}

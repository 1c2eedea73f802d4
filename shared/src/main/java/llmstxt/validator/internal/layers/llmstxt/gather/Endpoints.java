package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Pattern;
import llmstxt.validator.internal.answer.Bodies;
import llmstxt.validator.internal.answer.McpMessages;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;

/** Links to protocol endpoints, many of which answer a GET with an error and work all the same. */
final class Endpoints {
  private static final Pattern JSON_RPC =
      Pattern.compile(
          "(?<![a-z])(?:mcp|a2a|json-?rpc|model context protocol)(?![a-z])", CASE_INSENSITIVE);
  private static final Pattern MCP =
      Pattern.compile("(?<![a-z])(?:mcp|model context protocol)(?![a-z])", CASE_INSENSITIVE);
  private static final Pattern OTHER =
      Pattern.compile(
          "(?<![a-z])(?:api|rpc|graphql|webhooks?|endpoint|POST)(?![a-z])", CASE_INSENSITIVE);

  /** It has no effect, and every MCP server knows it. One that lacks it says so in JSON-RPC. */
  private static final String PING = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"ping\"}";

  private static final Pattern ANSWER = Pattern.compile("\"jsonrpc\"\\s*+:\\s*+\"2\\.0\"");

  private Endpoints() {}

  /** Whether the address answers its real client. It is asked only if the file speaks of one. */
  static Outcome<HttpUrl> answers(Fetcher fetcher, Lead lead) {
    HttpUrl url = lead.url();
    String words = url + " " + lead.line();
    Outcome<HttpUrl> none = Outcome.no(url, "is no endpoint");
    boolean isJsonRpc = JSON_RPC.matcher(words).find();
    if (!isJsonRpc && !OTHER.matcher(words).find()) {
      return none;
    }
    Reading reading =
        Reading.of(
            fetcher.fetch(
                isJsonRpc
                    ? Request.get(url, Limits.GLIMPSE_BYTES)
                        .header("Accept", "application/json, text/event-stream")
                        .post(
                            MCP.matcher(words).find() ? McpMessages.initialize().toString() : PING)
                    : Request.probe("OPTIONS", url)));
    if (reading.answer() instanceof Answer.Served answer
        && (isJsonRpc ? speaksJsonRpc(answer, reading) : takesOnlyPost(answer))) {
      return Outcome.yes(url);
    }
    // A file server refuses these methods everywhere, in many ways. A login shows that something is
    // there.
    return reading
        .asTarget()
        .unanswered()
        .filter(
            why ->
                why.mayPass()
                    || reading.status() == 401
                    || why.reason().equals(Texts.id(Failure.PROXY_ONLY)))
        .map(Outcome::<HttpUrl>unknown)
        .orElse(none);
  }

  private static boolean speaksJsonRpc(Answer.Served answer, Reading reading) {
    return reading.page() == null
        && answer.status() != 404
        && ANSWER.matcher(Bodies.start(answer.body())).find();
  }

  private static boolean takesOnlyPost(Answer.Served answer) {
    String allowed = answer.header("Allow");
    return answer.isSuccess() && allowed.contains("POST") && !allowed.contains("GET");
  }
}

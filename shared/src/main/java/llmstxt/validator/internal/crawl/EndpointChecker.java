package llmstxt.validator.internal.crawl;

import java.util.regex.Pattern;
import llmstxt.validator.internal.evidence.Truth;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.text.WordList;
import okhttp3.HttpUrl;

/** Links to protocol endpoints, many of which answer a GET with an error and work all the same. */
final class EndpointChecker {
  private static final Pattern MCP = WordList.named("endpoint-mcp");
  private static final Pattern JSON_RPC = WordList.named("endpoint-json-rpc");
  private static final Pattern OTHER = WordList.named("endpoint-other");

  /** It has no effect, and every MCP server knows it. One that lacks it says so in JSON-RPC. */
  private static final String PING = "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"ping\"}";

  private static final Pattern ANSWER = Pattern.compile("\"jsonrpc\"\\s*+:\\s*+\"2\\.0\"");

  private EndpointChecker() {}

  /**
   * Whether the URL is a working endpoint. It is probed only if the URL or the link's line suggests
   * one.
   */
  static Truth isOne(Crawl crawl, LinkContext context) {
    HttpUrl url = context.url();
    String words = url + " " + context.line();
    boolean isMcp = MCP.matcher(words).find();
    boolean isJsonRpc = isMcp || JSON_RPC.matcher(words).find();
    if (!isJsonRpc && !OTHER.matcher(words).find()) {
      return Truth.of(false);
    }
    Fetched probe =
        crawl.send(
            Purpose.ENDPOINT,
            isJsonRpc
                ? Purpose.ENDPOINT
                    .request(url)
                    .header("Accept", "application/json, text/event-stream")
                    .post(isMcp ? McpMessages.initialize().toString() : PING)
                : Request.probe("OPTIONS", url));
    return probe.answer() instanceof Answer.Served answer
            && (isJsonRpc ? speaksJsonRpc(answer) : takesOnlyPost(answer))
        ? Truth.of(true)
        : new Truth(false, probe.outcome().unanswered().orElse(null));
  }

  private static boolean speaksJsonRpc(Answer.Served answer) {
    return answer.status() != 404 && ANSWER.matcher(Bodies.start(answer.body())).find();
  }

  private static boolean takesOnlyPost(Answer.Served answer) {
    String allowed = answer.header("Allow");
    return answer.isSuccess() && allowed.contains("POST") && !allowed.contains("GET");
  }
}

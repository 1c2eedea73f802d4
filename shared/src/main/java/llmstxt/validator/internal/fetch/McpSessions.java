package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import okhttp3.HttpUrl;

/**
 * Ends every MCP session that a check opened, when the check ends.
 *
 * <p>Some servers open one for any request, even a link's GET that they refuse. So this watches all
 * traffic, and bypasses the fetcher's budgets, which may have run out by then.
 */
public final class McpSessions extends ForwardingTransport {
  public static final String HEADER = "Mcp-Session-Id";

  /** What MCP allows in a session's id. */
  public static final Pattern ID = Pattern.compile("[!-~]{1,4096}");

  private final Deadline overall;

  /** The last request of each session, whose headers the closing DELETE needs too. */
  private final Map<Session, okhttp3.Request> open = new ConcurrentHashMap<>();

  private record Session(HttpUrl url, String id) {}

  McpSessions(Transport next, Deadline overall) {
    super(next);
    this.overall = overall;
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    String sent = request.header(HEADER);
    if (sent != null) {
      open.replace(new Session(request.url(), sent), request);
    }
    return super.exchange(
        request,
        deadline,
        response -> {
          String id = response.header(HEADER);
          if (id != null
              && !id.equals(sent)
              && ID.matcher(id).matches()
              && isFromEndpoint(request, response)
              && open.size() < Limits.MCP_SESSIONS) {
            open.putIfAbsent(new Session(request.url(), id), request);
          }
          return reader.read(response);
        });
  }

  /** An ordinary page that carries the header is no endpoint, and must never get a DELETE. */
  private static boolean isFromEndpoint(okhttp3.Request request, okhttp3.Response response) {
    return request.method().equals("POST")
        || List.of(400, 405, 406).contains(response.code())
        || String.valueOf(response.header("Content-Type")).startsWith("text/event-stream");
  }

  @Override
  public void close() {
    Duration time = Collections.max(List.of(overall.remaining(), Limits.SESSION_END_TIME));
    Deadline deadline = overall.clock().after(time).within(Limits.CONNECT_TIME);
    try {
      Workers.map(
          List.copyOf(open.keySet()),
          Limits.REQUESTS_AT_ONCE_PER_HOST,
          session -> end(session, deadline));
    } finally {
      super.close();
    }
  }

  private boolean end(Session session, Deadline deadline) {
    okhttp3.Request last = open.remove(session);
    try {
      return last != null
          && !deadline.hasPassed()
          && super.exchange(
              last.newBuilder().method("DELETE", null).header(HEADER, session.id()).build(),
              deadline,
              okhttp3.Response::isSuccessful);
    } catch (IOException e) {
      // The server is left to expire it.
      return false;
    }
  }
}

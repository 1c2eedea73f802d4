package llmstxt.validator.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Optional;
import llmstxt.validator.internal.text.Json;

/**
 * Reads a JSON-RPC reply out of server-sent events. The server may keep the stream open after it.
 */
final class EventStream {
  private EventStream() {}

  /** The data of the first event that is a reply; nothing if the stream ends without one. */
  static Optional<byte[]> reply(okio.BufferedSource events, int limit) throws IOException {
    StringBuilder data = new StringBuilder();
    for (long left = limit, end;
        (end = events.indexOf((byte) '\n', 0, left)) >= 0;
        left -= end + 1) {
      String line = events.readUtf8LineStrict();
      if (line.startsWith("data:")) {
        data.append(line, "data:".length(), line.length()).append('\n');
      } else if (line.isEmpty() && !data.isEmpty()) {
        JsonNode message = Json.parse(data.toString());
        if (message.has("result") || message.has("error")) {
          return Optional.of(data.toString().getBytes(UTF_8));
        }
        data.setLength(0);
      }
    }
    return Optional.empty();
  }
}

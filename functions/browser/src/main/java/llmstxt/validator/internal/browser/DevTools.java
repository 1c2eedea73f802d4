package llmstxt.validator.internal.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** The Chrome DevTools protocol over a pipe: JSON messages, each ended by a zero byte. */
final class DevTools {
  /** A page chooses the size of some messages. Longer ones are dropped. */
  private static final int LONGEST_MESSAGE = 4 * 1024 * 1024;

  private final OutputStream out;
  private final AtomicInteger lastId = new AtomicInteger();
  private final Map<Integer, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
  private volatile Consumer<JsonNode> listener = event -> {};
  private volatile boolean isGone;

  DevTools(InputStream in, OutputStream out) {
    this.out = out;
    Workers.run(() -> read(in));
  }

  /** The listener runs on the reading thread, so it may {@link #send} but not {@link #call}. */
  void listen(Consumer<JsonNode> events) {
    listener = events;
  }

  boolean isGone() {
    return isGone;
  }

  /** The command's result; a missing node if the browser refused it. */
  JsonNode call(String session, String method, ObjectNode params, Deadline deadline)
      throws IOException, TimeoutException {
    int id = lastId.incrementAndGet();
    CompletableFuture<JsonNode> reply = new CompletableFuture<>();
    waiting.put(id, reply);
    write(id, session, method, params);
    Optional<JsonNode> message = isGone ? Optional.empty() : deadline.await(reply);
    if (isGone) {
      throw new EOFException("The browser has gone");
    }
    return message.orElseThrow(TimeoutException::new).path("result");
  }

  /** Sends a command whose result does not matter. */
  void send(String session, String method, ObjectNode params) {
    try {
      write(lastId.incrementAndGet(), session, method, params);
    } catch (IOException e) {
      isGone = true;
    }
  }

  private synchronized void write(int id, String session, String method, ObjectNode params)
      throws IOException {
    ObjectNode message = Json.object().put("id", id).put("method", method).set("params", params);
    out.write(Json.bytes(session.isEmpty() ? message : message.put("sessionId", session)));
    out.write(0);
    out.flush();
  }

  private void read(InputStream pipe) {
    ByteArrayOutputStream message = new ByteArrayOutputStream();
    try (InputStream in = new BufferedInputStream(pipe)) {
      for (int next = in.read(); next >= 0; next = in.read()) {
        if (next == 0) {
          dispatch(
              message.size() < LONGEST_MESSAGE
                  ? Json.parse(message.toByteArray())
                  : withoutContent(message));
          message.reset();
        } else if (message.size() < LONGEST_MESSAGE) {
          message.write(next);
        }
      }
    } catch (IOException e) {
      // The same as its end.
    } finally {
      isGone = true;
      waiting.values().forEach(reply -> reply.complete(MissingNode.getInstance()));
    }
  }

  /** Whoever waits for an overlong answer still learns that it came. */
  private static JsonNode withoutContent(ByteArrayOutputStream message) {
    return Json.parse(
        Texts.head(message.toString(UTF_8), 32)
            .replaceFirst("(?s),.*", ",\"result\":{\"tooLong\":true}}"));
  }

  static boolean wasTooLong(JsonNode result) {
    return result.has("tooLong");
  }

  private void dispatch(JsonNode message) {
    CompletableFuture<JsonNode> reply = waiting.remove(message.path("id").asInt());
    if (reply != null) {
      reply.complete(message);
    } else if (message.has("method")) {
      listener.accept(message);
    }
  }
}

package llmstxt.validator.internal.browser;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.internal.text.Json;

/** Tells the exceptions that kept tools from registering from those of the page's other code. */
final class Exceptions {
  private static final Pattern API = Pattern.compile("modelContext|registerTool");
  private static final int MOST = 10;
  private static final int FRAMES = 8;

  private final Session session;
  private final Map<String, String> sources = new HashMap<>();
  private final Map<String, JsonNode> scripts = new ConcurrentHashMap<>();

  private Exceptions(Session session) {
    this.session = session;
  }

  /**
   * The first line of each that stopped code on its way to WebMCP. Listening to the page ends here.
   */
  static List<String> ofRegisteringCode(Session session, List<JsonNode> thrown)
      throws IOException, TimeoutException {
    if (thrown.isEmpty()) {
      return List.of();
    }
    Exceptions exceptions = new Exceptions(session);
    session
        .devTools()
        .listen(
            event -> {
              if (event
                  .path("method")
                  .asText()
                  .matches("Debugger\\.script(?:Parsed|FailedToParse)")) {
                exceptions.scripts.put(event.at("/params/scriptId").asText(), event.path("params"));
              } else if (event.path("method").asText().equals("Debugger.paused")) {
                session.send("Debugger.resume", Json.object());
              }
            });
    session.call("Debugger.enable", Json.object());
    List<String> found = new ArrayList<>();
    for (JsonNode details : thrown.stream().limit(MOST).toList()) {
      if (exceptions.stoppedRegistering(details)) {
        found.add(
            details
                .at("/exception/description")
                .asText(details.path("text").asText())
                .lines()
                .findFirst()
                .orElse("An exception"));
      }
    }
    return found;
  }

  private boolean stoppedRegistering(JsonNode details) throws IOException, TimeoutException {
    JsonNode frames = details.at("/stackTrace/callFrames");
    if (frames.isEmpty()) {
      // A script that does not parse, or whose import fails, runs no line at all.
      return API.matcher(source(details.path("scriptId").asText())).find();
    }
    for (JsonNode frame : frames.valueStream().limit(FRAMES).toList()) {
      String source = source(frame.path("scriptId").asText());
      int at = offset(source, frame);
      if (standsBefore(source, at) || standsInside(source, at)) {
        return true;
      }
    }
    return false;
  }

  private String source(String script) throws IOException, TimeoutException {
    if (!sources.containsKey(script)) {
      sources.put(
          script,
          session
              .call("Debugger.getScriptSource", Json.object().put("scriptId", script))
              .path("scriptSource")
              .asText());
    }
    return requireNonNull(sources.get(script));
  }

  /** An inline script's places count from the top of its page. */
  private int offset(String source, JsonNode frame) {
    JsonNode script =
        scripts.getOrDefault(frame.path("scriptId").asText(), MissingNode.getInstance());
    int line = frame.path("lineNumber").asInt() - script.path("startLine").asInt();
    int at = line == 0 ? -script.path("startColumn").asInt() : 0;
    for (int i = 0; i < line; i++) {
      at = source.indexOf('\n', at) + 1;
    }
    return Math.max(0, Math.min(source.length(), at + frame.path("columnNumber").asInt()));
  }

  /** Whether the API is used later in the same block. */
  private static boolean standsBefore(String source, int at) {
    Matcher next = API.matcher(source);
    if (!next.find(at)) {
      return false;
    }
    int depth = 0;
    for (int i = at; i < next.start() && depth >= 0; i++) {
      depth += source.charAt(i) == '{' ? 1 : source.charAt(i) == '}' ? -1 : 0;
    }
    return depth >= 0;
  }

  /** Whether the place is in a call of the API, such as among its arguments. */
  private static boolean standsInside(String source, int at) {
    int start =
        Math.max(source.lastIndexOf("modelContext", at), source.lastIndexOf("registerTool", at));
    int depth = 0;
    for (int i = start; i >= 0 && i < at; i++) {
      char c = source.charAt(i);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (depth <= 0 && ");}\n".indexOf(c) >= 0) {
        return false;
      }
    }
    return start >= 0;
  }
}

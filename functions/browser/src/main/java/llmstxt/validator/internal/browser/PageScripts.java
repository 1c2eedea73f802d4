package llmstxt.validator.internal.browser;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Json;
import org.jspecify.annotations.Nullable;

/** Searches the scripts that a page has loaded, with the browser's debugger. */
final class PageScripts {
  private static final int EXCEPTIONS = 10;
  private static final int FRAMES = 8;

  private final Session session;
  private final PageWatch watch;
  private @Nullable Boolean namesRespondWith;

  PageScripts(Session session, PageWatch watch) {
    this.session = session;
    this.watch = watch;
  }

  /** Whether any script may call respondWith. A polyfill has the word too, but only in strings. */
  boolean namesRespondWith() throws IOException, TimeoutException {
    if (namesRespondWith == null) {
      enable();
      namesRespondWith = !watch.hasAllScripts() || anyHolds(watch.scripts(), "\\.respondWith\\b");
    }
    return namesRespondWith;
  }

  /** The first line of each uncaught error that came from a script that names WebMCP. */
  List<String> errorsOfWebMcpCode() throws IOException, TimeoutException {
    List<String> found = new ArrayList<>();
    for (JsonNode details : watch.thrown().stream().limit(EXCEPTIONS).toList()) {
      enable();
      // A script that does not parse has no stack.
      List<String> scripts =
          Stream.concat(
                  Stream.of(details),
                  details.at("/stackTrace/callFrames").valueStream().limit(FRAMES))
              .map(place -> place.path("scriptId").asText())
              .distinct()
              .toList();
      if (anyHolds(scripts, "modelContext|registerTool")) {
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

  private void enable() throws IOException, TimeoutException {
    session.call("Debugger.enable", Json.object());
  }

  private boolean anyHolds(List<String> scripts, String pattern)
      throws IOException, TimeoutException {
    for (String script : scripts) {
      JsonNode reply =
          session.call(
              "Debugger.searchInContent",
              Json.object()
                  .put("scriptId", script)
                  .put("query", pattern)
                  .put("caseSensitive", true)
                  .put("isRegex", true));
      if (DevTools.wasTooLong(reply) || !reply.path("result").isEmpty()) {
        return true;
      }
    }
    return false;
  }
}

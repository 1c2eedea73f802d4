package llmstxt.validator.internal.http;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/** One JSON line for a request. In CloudWatch's embedded metric format, it is the metrics too. */
public final class RequestLog {
  private static final String NAMESPACE = "LlmsTxtValidator";
  private static final int FRAMES = 8;

  /** Each metric costs money every month, so outcomes are few and there are no dimensions. */
  private static final Set<String> COUNTED_OUTCOMES =
      Set.of("present", "absent", "unknown", "limited", "fault");

  private RequestLog() {}

  /** An exception's message may quote a site, so only its type and place are kept. */
  public static void noteFault(GatewayRequest request, Throwable fault) {
    Throwable cause =
        fault instanceof CompletionException && fault.getCause() != null ? fault.getCause() : fault;
    ArrayNode frames =
        request
            .notes()
            .put("outcome", "fault")
            .put("exception", cause.getClass().getName())
            .putArray("at");
    Stream.of(cause.getStackTrace()).limit(FRAMES).forEach(frame -> frames.add(frame.toString()));
  }

  /** A line for a fault that the caller's report does not show as ours. It sets the alarm off. */
  public static String fault(String event, String cause) {
    ObjectNode line = Json.object().put("event", event).put("cause", cause).put("fault", 1);
    metricsOf(line).addObject().put("Name", "fault").put("Unit", "Count");
    return line.toString();
  }

  private static ArrayNode metricsOf(ObjectNode line) {
    ObjectNode directive =
        line.putObject("_aws")
            .put("Timestamp", System.currentTimeMillis())
            .putArray("CloudWatchMetrics")
            .addObject()
            .put("Namespace", NAMESPACE);
    directive.putArray("Dimensions").addArray();
    return directive.putArray("Metrics");
  }

  static String line(GatewayRequest request, int status, Duration time) {
    ObjectNode line =
        Json.object()
            .put("id", request.id())
            .put("route", request.route())
            .put("method", Texts.clean(request.method(), 10))
            .put("status", status)
            .put("milliseconds", time.toMillis());
    line.setAll(request.notes());
    ArrayNode metrics = metricsOf(line);
    metrics.addObject().put("Name", "milliseconds").put("Unit", "Milliseconds");
    String outcome = line.path("outcome").asText();
    if (COUNTED_OUTCOMES.contains(outcome)) {
      line.put(outcome, 1);
      metrics.addObject().put("Name", outcome).put("Unit", "Count");
    }
    if (line.has("cacheHit")) {
      metrics.addObject().put("Name", "cacheHit").put("Unit", "Count");
    }
    return line.toString();
  }
}

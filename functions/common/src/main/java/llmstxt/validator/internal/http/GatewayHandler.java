package llmstxt.validator.internal.http;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import llmstxt.validator.internal.text.Json;
import org.jspecify.annotations.Nullable;

/**
 * What every handler does: it decodes the event, never lets an exception out, and logs one line.
 */
public abstract class GatewayHandler implements RequestStreamHandler {
  private final List<String> methods;
  private final Consumer<String> log;

  protected GatewayHandler(List<String> methods, Consumer<String> log) {
    this.methods = methods;
    this.log = log;
  }

  protected abstract GatewayResponse answer(GatewayRequest request);

  /**
   * Handles an event that is no request, and says whether it did. An exception fails the
   * invocation.
   */
  protected boolean takeOtherEvent(JsonNode event) {
    return false;
  }

  @Override
  public final void handleRequest(InputStream input, OutputStream output, @Nullable Context context)
      throws IOException {
    long start = System.nanoTime();
    JsonNode event = Json.parse(input.readAllBytes());
    if (event.has("keepAlive")) {
      // The template's schedule sends it. It is no request, and counts in no metric.
      output.write(GatewayResponse.empty(204).encode());
      return;
    }
    if (takeOtherEvent(event)) {
      return;
    }
    GatewayRequest request = new GatewayRequest(event);
    GatewayResponse response;
    try {
      response = route(request);
    } catch (RuntimeException | StackOverflowError e) {
      RequestLog.noteFault(request, e);
      response =
          GatewayResponse.problem(
              500,
              "internal",
              "The check failed because of a fault in this service, not in the site. The request's"
                  + " id is "
                  + request.id()
                  + ".");
    }
    output.write(response.encode());
    log.accept(
        RequestLog.line(
            request, response.statusCode(), Duration.ofNanos(System.nanoTime() - start)));
  }

  private GatewayResponse route(GatewayRequest request) {
    if (methods.contains(request.method())) {
      return answer(request);
    }
    // The gateway adds the CORS headers to a preflight.
    String allowed = String.join(", ", methods);
    return request.method().equals("OPTIONS")
        ? GatewayResponse.empty(204).with("allow", allowed)
        : wrongMethod(allowed);
  }

  protected static GatewayResponse wrongMethod(String allowed) {
    return GatewayResponse.problem(405, "method-not-allowed", "This route takes " + allowed + ".")
        .with("allow", allowed);
  }
}

package llmstxt.validator.internal.browser;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.check.VisitCleaner;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The browser function. It takes a URL and a time, and answers with a {@link Visit}. */
public class BrowserHandler implements RequestStreamHandler {
  private final Network network;
  private final Chromium chromium;

  /** As Lambda creates it. */
  public BrowserHandler() throws IOException {
    this(AddressPolicy.PUBLIC);
  }

  /** For a test of the packaged function, from a class that is not in the package. */
  protected BrowserHandler(AddressPolicy policy) throws IOException {
    network = Network.of(policy);
    chromium =
        new Chromium(Bundle.unpack(Path.of(System.getProperty("java.io.tmpdir"), "chromium")));
  }

  @Override
  public final void handleRequest(InputStream input, OutputStream output, @Nullable Context context)
      throws IOException {
    long start = System.nanoTime();
    JsonNode request = Json.parse(input.readAllBytes());
    if (request.has("keepAlive")) {
      output.write(Json.bytes(Json.object()));
      return;
    }
    Deadline deadline =
        Deadline.after(Duration.ofMillis(request.path("milliseconds").asLong()))
            .within(Limits.BROWSER_TIME);
    Visit visit;
    try (Fetcher fetcher = new Fetcher(network, deadline)) {
      visit =
          VisitCleaner.bounded(
              chromium.visit(HttpUrl.get(request.path("url").asText()), fetcher, deadline));
    }
    System.out.println(
        Json.object()
            .put("route", "browser")
            .put("outcome", Texts.id(visit.ending()))
            .put("milliseconds", NANOSECONDS.toMillis(System.nanoTime() - start)));
    if (visit.ending() == Visit.Ending.UNAVAILABLE) {
      // As an error, it sets the alarm off.
      throw new IOException("Chromium did not work. " + String.join(" ", visit.failures()));
    }
    output.write(Json.bytes(visit));
  }
}

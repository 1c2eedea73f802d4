package llmstxt.validator.internal.site;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import llmstxt.validator.internal.assets.Assets;
import org.jspecify.annotations.Nullable;

/**
 * Fills the bucket on create and update, and empties it on delete. It always tells CloudFormation.
 */
public final class UploadHandler implements RequestStreamHandler {
  /** Kept back from the function's time, for reporting an upload that hangs. */
  private static final int REPORT_MILLIS = 20_000;

  private static final int ATTEMPTS = 3;
  private static final int LONGEST_REASON = 1000;

  @Override
  public void handleRequest(InputStream input, OutputStream output, Context context)
      throws IOException {
    ObjectMapper json = new ObjectMapper();
    JsonNode event = json.readTree(input);
    String failure = attempt(event, context.getRemainingTimeInMillis() - REPORT_MILLIS);
    // One physical id for ever: a new one would make CloudFormation delete the old, and the files.
    ObjectNode answer =
        json.createObjectNode()
            .put("Status", failure == null ? "SUCCESS" : "FAILED")
            .put("PhysicalResourceId", "static-files");
    if (failure != null) {
      answer.put("Reason", failure.substring(0, Math.min(failure.length(), LONGEST_REASON)));
    }
    Stream.of("StackId", "RequestId", "LogicalResourceId")
        .forEach(name -> answer.set(name, event.path(name)));
    System.out.println(answer);
    report(URI.create(event.path("ResponseURL").asText()), json.writeValueAsBytes(answer));
  }

  /** Why it failed, or null. */
  private static @Nullable String attempt(JsonNode event, long millis) {
    JsonNode properties = event.path("ResourceProperties");
    FutureTask<Boolean> upload =
        new FutureTask<>(
            () -> {
              boolean isDelete = event.path("RequestType").asText().equals("Delete");
              Bucket.mirror(
                  properties.path("Bucket").asText(),
                  isDelete ? Map.of() : Assets.load(properties.path("PublicUrl").asText()));
              return true;
            });
    new Thread(upload).start();
    try {
      upload.get(millis, MILLISECONDS);
      return null;
    } catch (ExecutionException e) {
      return "The upload failed: " + e.getCause();
    } catch (TimeoutException | InterruptedException e) {
      upload.cancel(true);
      return "The upload did not finish in time.";
    }
  }

  private static void report(URI url, byte[] answer) throws IOException {
    String failure = "";
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      HttpURLConnection connection = (HttpURLConnection) url.toURL().openConnection();
      try {
        connection.setConnectTimeout(REPORT_MILLIS / ATTEMPTS / 2);
        connection.setReadTimeout(REPORT_MILLIS / ATTEMPTS / 2);
        connection.setRequestMethod("PUT");
        connection.setDoOutput(true);
        connection.getOutputStream().write(answer);
        if (connection.getResponseCode() / 100 == 2) {
          return;
        }
        failure = "status " + connection.getResponseCode();
      } catch (IOException e) {
        failure = e.getClass().getName();
      } finally {
        connection.disconnect();
      }
    }
    throw new IOException("CloudFormation could not be told: " + failure);
  }
}

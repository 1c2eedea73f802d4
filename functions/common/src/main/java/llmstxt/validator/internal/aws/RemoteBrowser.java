package llmstxt.validator.internal.aws;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.Consumer;
import llmstxt.validator.internal.check.Browser;
import llmstxt.validator.internal.check.VisitCleaner;
import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.http.RequestLog;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.lambda.LambdaClient;
import software.amazon.awssdk.services.lambda.model.InvokeResponse;

/** The browser function. Chromium has no sandbox there, so its answer is a stranger's text. */
public final class RemoteBrowser implements Browser {
  /** The time that the function's answer needs to come back. */
  private static final Duration RETURN_TIME = Duration.ofMillis(400);

  private final Clients clients;
  private final String function;
  private final Consumer<String> log;
  private @Nullable LambdaClient client;

  public RemoteBrowser(Clients clients, String function, Consumer<String> log) {
    this.log = log;
    this.clients = clients;
    this.function = function;
  }

  @Override
  public Visit visit(HttpUrl url, Fetcher fetcher, Deadline deadline) {
    // The function answers in time even if the page hangs, so silence is its own failure.
    return deadline
        .await(Workers.start(() -> invoke(url, deadline)))
        .orElse(Visit.of(Visit.Ending.LATE));
  }

  private Visit invoke(HttpUrl url, Deadline deadline) {
    try {
      LambdaClient lambda = client();
      String request =
          Json.object()
              .put("url", url.toString())
              .put("milliseconds", deadline.remaining().minus(RETURN_TIME).toMillis())
              .toString();
      InvokeResponse answer =
          lambda.invoke(
              call -> call.functionName(function).payload(SdkBytes.fromUtf8String(request)));
      if (answer.functionError() != null) {
        log.accept(RequestLog.fault("browser-unavailable", "FunctionError"));
        return Visit.of(Visit.Ending.UNAVAILABLE);
      }
      return VisitCleaner.read(Json.parse(answer.payload().asByteArrayUnsafe()));
    } catch (SdkException | UncheckedIOException e) {
      String status =
          e instanceof software.amazon.awssdk.core.exception.SdkServiceException refusal
              ? " " + refusal.statusCode()
              : "";
      log.accept(RequestLog.fault("browser-unavailable", e.getClass().getSimpleName() + status));
      return Visit.of(Visit.Ending.UNAVAILABLE);
    }
  }

  /** Most checks need no browser, so a cold start does not pay for the client. */
  private synchronized LambdaClient client() {
    if (client == null) {
      client = clients.build(LambdaClient.builder(), Limits.BROWSER_TIME);
    }
    return client;
  }
}

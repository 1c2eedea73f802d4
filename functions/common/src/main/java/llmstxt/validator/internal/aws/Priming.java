package llmstxt.validator.internal.aws;

import static java.util.Objects.requireNonNull;

import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import okhttp3.HttpUrl;
import org.crac.Core;
import org.crac.Resource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/**
 * Runs a handler's code before SnapStart's snapshot, so that the first caller finds it loaded.
 *
 * <p>It runs a throwaway twin of the handler against a {@link Rehearsal} in this process. The real
 * handler makes no call, so no credential, connection, DNS answer or id of its own is frozen.
 */
public final class Priming implements Resource {
  private static final int ROUNDS = 12;

  /** The runtime holds a resource only weakly. */
  private static final List<Priming> REGISTERED = new CopyOnWriteArrayList<>();

  private final Function<Service, RequestStreamHandler> handler;
  private final Function<String, ObjectNode> event;

  private Priming(
      Function<Service, RequestStreamHandler> handler, Function<String, ObjectNode> event) {
    this.handler = handler;
    this.event = event;
  }

  /** {@code event} makes a request that checks the site at a URL. */
  public static void register(
      Function<Service, RequestStreamHandler> handler, Function<String, ObjectNode> event) {
    if ("snap-start".equals(System.getenv("AWS_LAMBDA_INITIALIZATION_TYPE"))) {
      Priming priming = new Priming(handler, event);
      REGISTERED.add(priming);
      Core.getGlobalContext().register(priming);
    }
  }

  /** The start of an event. */
  public static ObjectNode event(String method, String path) {
    ObjectNode event = Json.object().put("rawPath", path);
    event
        .putObject("requestContext")
        .putObject("http")
        .put("method", method)
        .put("sourceIp", "192.0.2.1");
    return event;
  }

  /** A POST of one JSON-RPC call. */
  public static ObjectNode call(String path, String method, ObjectNode params) {
    return event("POST", path)
        .put(
            "body",
            Json.object()
                .put("jsonrpc", "2.0")
                .put("id", 1)
                .put("method", method)
                .set("params", params)
                .toString());
  }

  @Override
  public void beforeCheckpoint(org.crac.Context<? extends Resource> context) {
    try (Rehearsal rehearsal = new Rehearsal()) {
      Clients clients =
          new Clients(
              Region.US_EAST_1,
              StaticCredentialsProvider.create(AwsBasicCredentials.create("none", "none")),
              URI.create(rehearsal.url()));
      InstantSource clock = InstantSource.system();
      Environment environment =
          Environment.local(AddressPolicy.allowing(Rehearsal.ADDRESS))
              .with(new DynamoStore(clients, "none", clock, line -> {}))
              .with(new RemoteBrowser(clients, "none", line -> {}));
      RequestStreamHandler twin =
          handler.apply(
              new Service(
                  environment,
                  new Quotas.Settings(Long.MAX_VALUE / 100, Long.MAX_VALUE, Long.MAX_VALUE, "none"),
                  line -> {}));
      for (int round = 0; round < ROUNDS; round++) {
        // Every fourth check is answered from the cache, so that both ways run.
        if (round % 4 != 3) {
          rehearsal.forget();
        }
        twin.handleRequest(
            new ByteArrayInputStream(Json.bytes(event.apply(rehearsal.url()))),
            OutputStream.nullOutputStream(),
            null);
      }
      // The list of public suffixes is read at its first use.
      requireNonNull(HttpUrl.get("https://www.example.com/").topPrivateDomain());
    } catch (IOException | RuntimeException | LinkageError e) {
      // A slower first answer is better than a failed deploy.
      System.out.println(
          Json.object().put("event", "priming-failed").put("cause", e.getClass().getName()));
    }
  }

  @Override
  public void afterRestore(org.crac.Context<? extends Resource> context) {
    // Nothing was frozen that must be renewed.
  }
}

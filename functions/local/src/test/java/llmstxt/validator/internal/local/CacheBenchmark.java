package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.time.InstantSource;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.aws.Clients;
import llmstxt.validator.internal.aws.DynamoStore;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.validate.ValidateHandler;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.Site;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/** The handler with a store over DynamoDB's protocol: sound, silent and slow. */
final class CacheBenchmark {
  private CacheBenchmark() {}

  static void run() throws Exception {
    try (Dynalite dynalite = new Dynalite();
        Site site = Benchmarks.slowSite(200);
        Site silent = new Site().on("/", Site.silent());
        Site slow =
            new Site()
                .on(
                    "/",
                    Site.after(
                        Duration.ofMillis(280),
                        Site.reply(200, "application/x-amz-json-1.0", "{}")))) {
      ValidateHandler handler = handler(dynalite.endpoint().toString());
      Benchmarks.medians(200, 1, () -> check(handler, site, false));
      double[] times =
          Benchmarks.medians(
              2,
              7,
              () -> check(handler, site, true),
              () -> {
                int requests = site.requests().size();
                assertThat(check(handler, site, false).path("cached").asBoolean()).isTrue();
                assertThat(site.requests().size()).isEqualTo(requests);
              });
      Benchmarks.print(
          "An uncached report of 200 links",
          "The cached one",
          times[0],
          times[1],
          "ms",
          "at least 30");
      // A new handler each time, since an old one has learnt to leave the store alone.
      double[] sick =
          Benchmarks.medians(
              1,
              3,
              () -> check(handler(silent.url("/")), site, false),
              () -> check(handler(slow.url("/")), site, false));
      Benchmarks.print(
          "The same with a silent store",
          "A sound store",
          sick[0],
          times[0],
          "ms",
          "at most 2 s more");
      Benchmarks.print(
          "The same with a store that takes 280 ms",
          "A sound store",
          sick[1],
          times[0],
          "ms",
          "at most 2 s more");
    }
  }

  private static ValidateHandler handler(String endpoint) {
    Clients clients =
        new Clients(
            Region.US_EAST_1,
            StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")),
            URI.create(endpoint));
    Environment environment =
        Environment.local(AddressPolicy.allowing("127.0.0.1"))
            .with(new DynamoStore(clients, Dynalite.TABLE, InstantSource.system(), line -> {}));
    return new ValidateHandler(
        new Service(
            environment, new Quotas.Settings(1_000_000, 1_000_000, 1_000_000, ""), line -> {}));
  }

  private static JsonNode check(ValidateHandler handler, Site site, boolean fresh)
      throws IOException {
    JsonNode report =
        new Call("GET", "/api/validate")
            .query("url", site.url("/"))
            .query("fresh", Boolean.toString(fresh))
            .to(handler)
            .json();
    assertThat(report.path("score").asInt()).isEqualTo(100);
    return report;
  }
}

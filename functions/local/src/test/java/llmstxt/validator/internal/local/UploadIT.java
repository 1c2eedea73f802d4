package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import llmstxt.validator.internal.assets.Assets;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Object;

/** The packaged uploader, with moto for S3. */
@Tag("full")
@Order(2)
class UploadIT {
  @TempDir private Path folder;
  private final BlockingQueue<JsonNode> reports = new LinkedBlockingQueue<>();
  private final AtomicInteger refusals = new AtomicInteger();

  @AutoClose
  private final Site cloudFormation =
      new Site()
          .on(
              "/answer",
              exchange -> {
                JsonNode report = Json.parse(exchange.getRequestBody().readAllBytes());
                // The URL is signed for a PUT without a Content-Type.
                boolean accepts =
                    refusals.getAndDecrement() <= 0
                        && exchange.getRequestMethod().equals("PUT")
                        && !exchange.getRequestHeaders().containsKey("Content-Type");
                reports.addAll(accepts ? List.of(report) : List.of());
                exchange.sendResponseHeaders(accepts ? 200 : 500, -1);
              });

  private PackagedFunction uploader(String s3) throws Exception {
    return new PackagedFunction(
        PackagedFunction.unpack("SiteFunction", folder),
        Template.handlerClass("SiteFunction"),
        PackagedFunction.environment(s3));
  }

  private JsonNode send(PackagedFunction uploader, String type, String bucket, String url)
      throws Exception {
    uploader.invoke(
        Json.bytes(
            Map.of(
                "RequestType",
                type,
                "ResponseURL",
                cloudFormation.url("/answer"),
                "StackId",
                "stack",
                "RequestId",
                type,
                "LogicalResourceId",
                "Upload",
                "ResourceProperties",
                Map.of("Bucket", bucket, "PublicUrl", url))));
    JsonNode report = reports.remove();
    assertThat(
            List.of(report.path("RequestId").asText(), report.path("PhysicalResourceId").asText()))
        .containsExactly(type, "static-files");
    return report;
  }

  @Test
  void createUpdateAndDelete() throws Exception {
    try (Moto moto = new Moto()) {
      String endpoint = moto.endpoint();
      try (PackagedFunction uploader = uploader(endpoint);
          S3Client s3 =
              S3Client.builder()
                  .endpointOverride(URI.create(endpoint))
                  .region(Region.US_EAST_1)
                  .credentialsProvider(
                      StaticCredentialsProvider.create(
                          AwsBasicCredentials.create("dummy", "dummy")))
                  .build()) {
        Supplier<List<String>> keys =
            () ->
                s3.listObjectsV2(list -> list.bucket("page")).contents().stream()
                    .map(S3Object::key)
                    .toList();
        s3.createBucket(bucket -> bucket.bucket("page"));
        assertThat(send(uploader, "Create", "page", "https://one.test").path("Status").asText())
            .isEqualTo("SUCCESS");
        s3.putObject(
            put -> put.bucket("page").key("stale.js"),
            software.amazon.awssdk.core.sync.RequestBody.fromString("old"));

        assertThat(send(uploader, "Update", "page", "https://two.test").path("Status").asText())
            .isEqualTo("SUCCESS");
        Map<String, Assets.Asset> files = Assets.load("https://two.test");
        assertThat(keys.get())
            .containsExactlyInAnyOrderElementsOf(files.keySet())
            .contains("index.html", "llms.txt", "vendor/diff.js", "vendor/diff-license.txt");
        files.forEach(
            (key, file) -> {
              var object = s3.getObjectAsBytes(get -> get.bucket("page").key(key));
              assertThat(
                      List.of(
                          object.asUtf8String(),
                          object.response().contentType(),
                          object.response().cacheControl()))
                  .containsExactly(file.text(), file.contentType(), Assets.CACHE_CONTROL);
            });

        assertThat(send(uploader, "Delete", "page", "").path("Status").asText())
            .isEqualTo("SUCCESS");
        assertThat(keys.get()).isEmpty();
        assertThat(send(uploader, "Create", "gone", "https://tide.test").path("Reason").asText())
            .contains("NoSuchBucket");
        assertThat(send(uploader, "Delete", "gone", "").path("Status").asText())
            .isEqualTo("SUCCESS");
      }
    }
  }

  @Test
  @Execution(ExecutionMode.CONCURRENT)
  void anUploadThatHangsIsReportedEvenIfTheFirstReportIsLost() throws Exception {
    refusals.set(1);
    try (Site s3 = new Site().on("*", Site.silent());
        PackagedFunction uploader = uploader(s3.url("")).within(Duration.ofSeconds(30))) {
      JsonNode report = send(uploader, "Create", "page", "https://tide.test");
      assertThat(List.of(report.path("Status").asText(), report.path("Reason").asText()))
          .containsExactly("FAILED", "The upload did not finish in time.");
      assertThat(s3.requests()).isNotEmpty();
    }
  }
}

package llmstxt.validator.internal.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import llmstxt.validator.internal.aws.Clients;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.sqs.SqsClient;

/** The packaged watch function, with moto for SQS and dynalite for DynamoDB. */
@Tag("full")
@Order(2)
class WatchIT {
  private static final int OTHER_SITES = 120;

  @TempDir private Path folder;

  @Test
  void aWatchIsCheckedOnceThoughItsMessageComesTwiceAndTheSweepFindsEverySite() throws Exception {
    // One table stands for both, so the sweep must pass over what is no site.
    String[] others =
        IntStream.range(0, OTHER_SITES)
            .mapToObj(
                i ->
                    "{\"id\": {\"S\": \"other"
                        + i
                        + "\"}, \"due\": {\"N\": \"0\"}, \"expires\": {\"N\": \"9999999999\"}}")
            .toArray(String[]::new);
    try (Moto moto = new Moto();
        Dynalite dynalite = new Dynalite(others);
        Site site = new Site().withDocs();
        SqsClient sqs =
            new Clients(
                    Region.US_EAST_1,
                    StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")),
                    URI.create(moto.endpoint()))
                .build(SqsClient.builder(), Dynalite.ANSWER_TIME)) {
      String queue = sqs.createQueue(create -> create.queueName("watches")).queueUrl();
      Map<String, String> environment = PackagedFunction.environment(dynalite.endpoint());
      environment.putAll(
          Map.of(
              "AWS_ENDPOINT_URL_SQS",
              moto.endpoint(),
              "WATCH_TABLE",
              Dynalite.TABLE,
              "WATCH_QUEUE",
              queue,
              "WATCHED_SITES",
              "5"));
      try (PackagedFunction function =
          new PackagedFunction(
              PackagedFunction.unpack("WatchFunction", folder),
              Loopback.Watch.class.getName(),
              environment)) {
        JsonNode watch =
            function
                .invoke(
                    new Call("POST", "/api/watches").body(Json.write(Map.of("url", site.url("/")))))
                .json();
        function.invoke(
            Template.properties("WatchSchedule").findValue("Input").asText().getBytes(UTF_8));
        List<String> seen = new ArrayList<>();
        for (boolean hasMore = true; hasMore; ) {
          hasMore = false;
          for (var message :
              sqs.receiveMessage(
                      receive ->
                          receive.queueUrl(queue).maxNumberOfMessages(10).visibilityTimeout(600))
                  .messages()) {
            hasMore = true;
            seen.add(message.body());
            for (int copy = 0; copy < 2 && !message.body().contains("\"check\":\"other"); copy++) {
              function.invoke(
                  Json.bytes(Map.of("Records", List.of(Map.of("body", message.body())))));
            }
          }
        }
        assertThat(seen.stream().filter(body -> body.contains("check")).distinct())
            .hasSize(OTHER_SITES + 1);
        assertThat(site.requests()).containsOnlyOnce("GET /llms.txt");
        assertThat(function.invoke(new Call("GET", watch.path("badge").asText())).body())
            .contains(">100<");
        assertThat(
                sqs.getQueueAttributes(get -> get.queueUrl(queue).attributeNamesWithStrings("All"))
                    .attributesAsStrings())
            .as("the second check")
            .containsEntry("ApproximateNumberOfMessagesDelayed", "1");
        assertThat(function.invoke(new Call("DELETE", watch.path("stop").asText())).status())
            .isEqualTo(204);
        assertThat(function.invoke(new Call("GET", watch.path("history").asText())).status())
            .isEqualTo(404);
      }
    }
  }
}

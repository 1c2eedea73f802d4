package llmstxt.validator.internal.a2a;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.aws.Clients;
import llmstxt.validator.internal.aws.DynamoStore;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/**
 * The resources are the DynamoDB item that release 1.0.0 (commit 7977242) wrote for a task, and
 * that release's own answers when asked for it. Every later release must pass with these very
 * bytes.
 */
class StoredTaskTest {
  @AutoClose private static Dynalite dynalite;

  private static JsonNode resource(String name) throws IOException {
    try (InputStream in = StoredTaskTest.class.getResourceAsStream("/task-of-1.0.0/" + name)) {
      return Json.parse(in.readAllBytes());
    }
  }

  @BeforeAll
  static void store() throws Exception {
    dynalite = new Dynalite(resource("item.json").toString());
  }

  @ParameterizedTest
  @CsvSource({"0.3,tasks/get", "1.0,GetTask"})
  void aTaskOfTheFirstReleaseStillOpensWhole(String version, String method) throws IOException {
    TestClock clock = new TestClock();
    Clients clients =
        new Clients(
            Region.US_EAST_1,
            StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")),
            dynalite.endpoint());
    Environment environment =
        Environment.local(AddressPolicy.PUBLIC)
            .with(new DynamoStore(clients, Dynalite.ANSWER_TIME, Dynalite.TABLE, clock, line -> {}))
            .with(clock);
    JsonNode task = resource("answer-" + version + ".json");
    assertThat(
            Call.rpc("/a2a", method, "{'id': " + task.get("id") + "}")
                .header("A2A-Version", version)
                .to(new A2aHandler(new Service(environment, Quotas.Settings.NONE, line -> {})))
                .json()
                .get("result"))
        .isEqualTo(task);
  }
}

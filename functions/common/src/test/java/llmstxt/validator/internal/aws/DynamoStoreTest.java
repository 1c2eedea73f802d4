package llmstxt.validator.internal.aws;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.store.GzippedJson;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The real SDK client, against dynalite and against a server that misbehaves. */
class DynamoStoreTest {
  @AutoClose private static Dynalite dynalite;

  @AutoClose private final Site site = new Site().withDocs();
  private final TestClock clock = new TestClock();
  private final List<String> log = new CopyOnWriteArrayList<>();
  private final Store store =
      new DynamoStore(
          clients(dynalite.endpoint()), Dynalite.ANSWER_TIME, Dynalite.TABLE, clock, log::add);
  private final Instant later = clock.instant().plusSeconds(60);

  @BeforeAll
  static void start() throws Exception {
    dynalite = new Dynalite();
  }

  static Clients clients(URI endpoint) {
    return new Clients(
        Region.US_EAST_1,
        StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")),
        endpoint);
  }

  private Store store(URI endpoint) {
    return new DynamoStore(clients(endpoint), Dynalite.TABLE, clock, log::add);
  }

  private Report check(Store with) {
    return new Validator(
            Environment.local(AddressPolicy.allowing("127.0.0.1")).with(with).with(clock))
        .validate(site.url("/"), Options.DEFAULTS);
  }

  @Test
  void aReportIsCachedUntilItExpires() {
    Report first = check(store);
    int requests = site.requests().size();
    assertThat(check(store)).usingRecursiveComparison().ignoringFields("cached").isEqualTo(first);
    assertThat(site.requests()).hasSize(requests);
    clock.advance(Limits.REPORT_LIFE);
    assertThat(check(store).cached()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 380_000, 380_001, 1_500_000})
  void aValueOfAnySizeFits(int size) {
    byte[] value = new byte[size];
    new Random(1).nextBytes(value);
    store.put("large", value, later);
    assertThat(store.get("large"))
        .hasValueSatisfying(read -> assertThat(Arrays.equals(read, value)).isTrue());
    assertThat(store.get("missing")).isEmpty();
  }

  @Test
  void racingCallersGetExactlyTheLimit() {
    assertThat(Workers.map(Collections.nCopies(100, "race"), key -> store.add(key, 1, 50, later)))
        .filteredOn(granted -> granted)
        .hasSize(50);
    assertThat(store.add("fresh", 51, 50, later)).isFalse();
  }

  @Test
  void aCorruptItemIsAMiss() {
    try (DynamoDbClient client =
        clients(dynalite.endpoint()).build(DynamoDbClient.builder(), Dynalite.ANSWER_TIME)) {
      for (Map<String, AttributeValue> damage :
          List.of(
              Map.of("data", AttributeValue.fromB(SdkBytes.fromUtf8String("junk"))),
              Map.of("data", AttributeValue.fromS("text")),
              Map.of(
                  "data",
                  AttributeValue.fromB(
                      SdkBytes.fromByteArray(
                          GzippedJson.pack(Map.of("format", 1, "report", Map.of()))))),
              Map.of("expires", AttributeValue.fromS("soon")),
              Map.of("format", AttributeValue.fromN("99")),
              Map.of("parts", AttributeValue.fromL(List.of(AttributeValue.fromS("gone")))))) {
        check(store);
        for (Map<String, AttributeValue> item :
            client.scanPaginator(scan -> scan.tableName(Dynalite.TABLE)).items()) {
          Map<String, AttributeValue> damaged = new HashMap<>(item);
          damaged.putAll(damage);
          if (item.get("id").s().startsWith("report/")) {
            client.putItem(put -> put.tableName(Dynalite.TABLE).item(damaged));
          }
        }
        assertThat(check(store))
            .extracting(Report::score, Report::cached)
            .containsExactly(100, false);
      }
    }
  }

  static Stream<HttpHandler> faults() {
    return Stream.of(
        Site.silent(),
        Site.reply(500, Site.TEXT, "Down"),
        Site.reply(200, Site.HTML, "<html>"),
        Site.reply(
            400,
            "application/x-amz-json-1.0",
            "{\"__type\":"
                + " \"com.amazonaws.dynamodb.v20120810#ProvisionedThroughputExceededException\"}"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFailingStoreIsSoonLeftAloneAndTheCallerStillGetsAReport(HttpHandler fault) {
    try (Site server =
        new Site()
            .on(
                "/",
                exchange -> {
                  clock.advance(Duration.ofMillis(1));
                  fault.handle(exchange);
                })) {
      Store failing = store(URI.create(server.url("/")));
      IntStream.range(0, 5)
          .forEach(
              i ->
                  assertThatThrownBy(() -> failing.get("key"))
                      .isInstanceOf(Store.Unavailable.class));
      assertThat(check(failing).score()).isEqualTo(100);
      assertThat(server.requests()).hasSize(3);
      assertThat(log).singleElement().asString().contains("store-unavailable");
      clock.advance(Duration.ofMinutes(1));
      check(failing);
      assertThat(server.requests()).hasSizeGreaterThan(3);
    }
  }

  /** Each step is the milliseconds that one answer takes, or "throttle". Later ones are quick. */
  private Site scripted(String... steps) {
    Queue<String> left = new ConcurrentLinkedQueue<>(List.of(steps));
    return new Site()
        .on(
            "/",
            exchange -> {
              String step = requireNonNullElse(left.poll(), "1");
              clock.advance(Duration.ofMillis(step.equals("throttle") ? 1 : Long.parseLong(step)));
              Site.reply(step.equals("throttle") ? 400 : 200, "application/x-amz-json-1.0", "{}")
                  .handle(exchange);
            });
  }

  private static boolean answers(Store asked) {
    try {
      return asked.get("key").isEmpty();
    } catch (Store.Unavailable e) {
      return false;
    }
  }

  @ParameterizedTest
  @CsvSource({
    "throttle,true",
    "3000 1 throttle 1 throttle,true",
    "1 3000,true",
    "1 300 300 300,false"
  })
  void onlyLastingTroubleStartsARest(String steps, boolean isAskedAgain) {
    try (Site server = scripted(steps.split(" ", -1))) {
      Store scripted = store(URI.create(server.url("/")));
      Stream.of(steps.split(" ", -1)).forEach(step -> answers(scripted));
      assertThat(answers(scripted)).isEqualTo(isAskedAgain);
    }
  }

  @Test
  void aCallThatInsistsIsTriedTwiceIsMadeDuringARestAndEndsIt() {
    try (Site server = scripted("throttle", "1", "throttle", "throttle", "throttle")) {
      Store cache = store(URI.create(server.url("/")));
      assertThat(
              Stream.of(cache.insisting(), cache, cache, cache, cache, cache.insisting(), cache)
                  .map(DynamoStoreTest::answers))
          .containsExactly(true, false, false, false, false, true, true);
      assertThat(server.requests()).hasSize(7);
    }
  }
}

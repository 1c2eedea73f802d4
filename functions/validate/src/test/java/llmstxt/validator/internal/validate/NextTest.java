package llmstxt.validator.internal.validate;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.aws.Clients;
import llmstxt.validator.internal.aws.DynamoStore;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.ForwardingTransport;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Dynalite;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.regions.Region;

/** A check of all links, taken in turns by two handlers that share nothing but a table. */
class NextTest {
  private static final int LINKS = 160;

  @AutoClose private static Dynalite dynalite;
  @AutoClose private final Site site = new Site().withDocs();
  private final TestClock clock = new TestClock();

  @BeforeAll
  static void start() throws Exception {
    dynalite = new Dynalite();
  }

  @BeforeEach
  void publish() {
    site.text(
            "/llms.txt",
            Site.fileOf(
                Stream.concat(
                    Stream.of("/v1/llms.txt"),
                    IntStream.range(0, LINKS).mapToObj(i -> "/" + i + ".md"))))
        .text("/v1/llms.txt", Site.fileOf(Stream.of("/gone.md")).replace("[Page]", "[=1+1]"));
    IntStream.range(0, LINKS)
        .forEach(i -> site.text("/" + i + ".md", "# Page " + i + "\n\nWords.\n"));
  }

  /** Each page takes its time on the test's clock. */
  private Transport slowNetwork() {
    Deadline real = Deadline.after(Duration.ofMinutes(5));
    return new ForwardingTransport(Network.of(AddressPolicy.allowing("127.0.0.1")).open(real)) {
      @Override
      public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
          throws IOException {
        if (request.url().encodedPath().matches("/\\d+\\.md")) {
          clock.answerAfter(Duration.ofMillis(200), deadline.remaining());
        }
        return super.exchange(request, real, reader);
      }
    };
  }

  private ValidateHandler handler(long checksPerCaller) {
    Clients clients =
        new Clients(
            Region.US_EAST_1,
            StaticCredentialsProvider.create(AwsBasicCredentials.create("dummy", "dummy")),
            dynalite.endpoint());
    return new ValidateHandler(
        new Service(
            Environment.local(AddressPolicy.allowing("127.0.0.1"))
                .with(
                    new DynamoStore(
                        clients, Dynalite.ANSWER_TIME, Dynalite.TABLE, clock, line -> {}))
                .with(clock)
                .with(new MonotonicClock(clock::nanoTime, clock::get))
                .with((Transport.Opener) deadline -> slowNetwork()),
            new Quotas.Settings(checksPerCaller, 0, 0, ""),
            line -> {}));
  }

  private JsonNode begin(ValidateHandler handler) throws IOException {
    return new Call("GET", "/api/validate")
        .query("url", site.url("/"))
        .query("links", "all")
        .query("timeoutSeconds", "1.5")
        .to(handler)
        .json();
  }

  private static Call get(String address) {
    String[] query = address.split("[?=]", -1);
    return new Call("GET", query[0]).query(query[1], query[2]);
  }

  @Test
  void eachPartGoesOnWhereTheLastStopped() throws IOException {
    List<ValidateHandler> handlers = List.of(handler(0), handler(0));
    JsonNode report = begin(handlers.get(0));
    assertThat(report.has("next")).isTrue();
    int parts = 1;
    for (; report.has("next"); parts++) {
      report = get(report.path("next").asText()).to(handlers.get(parts % 2)).json();
    }
    assertThat(report.at("/llmsTxt/links/ok").asInt()).isEqualTo(LINKS + 1);
    assertThat(report.path("complete").asBoolean()).isTrue();
    // Only a link that was under way when a part ended is asked twice.
    assertThat(site.requests())
        .filteredOn(request -> request.matches("GET /\\d+\\.md"))
        .hasSizeBetween(LINKS, LINKS + parts * Limits.REQUESTS_AT_ONCE_PER_HOST);

    int asked = site.requests().size();
    String csv =
        get(report.path("self").asText()).query("format", "csv").to(handlers.get(0)).body();
    assertThat(csv.lines())
        .hasSize(LINKS + 3)
        .last()
        .asString()
        .contains("/v1/llms.txt", "'=1+1", "/gone.md", ",broken,");
    assertThat(site.requests()).hasSize(asked);
  }

  @Test
  void aNextThatCannotBeUsedSaysToStartAgain() throws IOException {
    ValidateHandler handler = handler(0);
    String next = begin(handler).path("next").asText();
    Map<String, String> codes = new LinkedHashMap<>();
    codes.put(next + "0", "next-invalid");
    codes.put(next.replaceFirst("=\\d+", "=1"), "next-outdated");
    codes.put(next, "next-expired");
    clock.advance(Limits.SNAPSHOT_LIFE);
    for (Map.Entry<String, String> expected : codes.entrySet()) {
      JsonNode problem = get(expected.getKey()).to(handler).json();
      assertThat(problem.path("code").asText()).isEqualTo(expected.getValue());
      assertThat(problem.path("detail").asText()).contains("Start again");
    }
  }

  @Test
  void eachPartCountsAgainstTheQuota() throws IOException {
    assertThat(get(begin(handler(1)).path("next").asText()).to(handler(1)).status()).isEqualTo(429);
  }
}

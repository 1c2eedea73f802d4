package llmstxt.validator.internal.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import llmstxt.validator.Options;
import llmstxt.validator.Validator;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.browser.Chromium;
import llmstxt.validator.internal.browser.Installation;
import llmstxt.validator.internal.check.Consent;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FetchException;
import llmstxt.validator.internal.fetch.ForwardingTransport;
import llmstxt.validator.internal.fetch.Network;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.judge.Catalog;
import llmstxt.validator.internal.layers.llmstxt.judge.Costs;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.local.RuleExample.Kind;
import llmstxt.validator.internal.local.RuleExample.Reply;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Finding;
import llmstxt.validator.report.Report;
import llmstxt.validator.report.Severity;
import llmstxt.validator.testkit.Programs;
import llmstxt.validator.testkit.Site;
import okhttp3.HttpUrl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs every rule's example: the fault must be found, and the cure must leave nothing to mend. */
@Execution(ExecutionMode.CONCURRENT)
class RuleExamplesTest {
  private static final Network NETWORK = Network.of(AddressPolicy.allowing("127.0.0.1"));
  private static final String SITE = "https://tide.example";
  private static final Map<String, String> TYPES =
      Map.of(
          "markdown",
          Site.MARKDOWN,
          "html",
          Site.HTML,
          "json",
          "application/json",
          "xml",
          "text/xml",
          "text",
          Site.TEXT);

  /** Asks every host under ".example" at one loopback site, and no other host at all. */
  private static class Mapped extends ForwardingTransport {
    private final Site site;

    Mapped(Site site, Deadline deadline) {
      super(NETWORK.open(deadline));
      this.site = site;
    }

    @Override
    public void admit(String host) throws FetchException {
      if (!host.endsWith(".example")) {
        throw new FetchException(Failure.FORBIDDEN_ADDRESS);
      }
    }

    @Override
    public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
        throws IOException {
      return super.exchange(
          request.newBuilder().url(site.url(request.url().encodedPath())).build(),
          deadline,
          reader);
    }
  }

  static Stream<String> rules() {
    return Catalog.RULES.stream().map(rule -> rule.about().id());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("rules")
  void theFaultIsFoundAndTheCureIsSilent(String rule) throws IOException {
    RuleExample example = new RuleExample(RuleExample.markdown(rule));
    assertThat(check(example, example.fault).findings()).extracting(Finding::rule).contains(rule);
    Report cured = check(example, example.cure);
    assertThat(cured.findings()).extracting(Finding::rule).doesNotContain(rule);
    assertThat(cured.findings()).noneMatch(finding -> finding.severity() == Severity.ERROR);
    assertThat(cured.unanswered()).isEmpty();
    assertThat(cured.deductions()).as(rule).isEmpty();
  }

  @Test
  void eachRuleHasAFileAndEachFileARule() throws IOException {
    try (Stream<Path> files = Files.list(RuleExample.FOLDER)) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> !name.equals("README.md")))
          .containsExactlyInAnyOrderElementsOf(rules().map(rule -> rule + ".md").toList());
    }
  }

  @Test
  void idsAreUniqueAndAllPointsBelongToOne() {
    assertThat(rules()).doesNotHaveDuplicates().containsAll(Costs.table().keySet());
  }

  private static Report check(RuleExample example, List<Reply> own) {
    try (Site site = new Site().withDocs().text("/find", "High tide is at noon.")) {
      Map<String, HttpHandler> handlers = new HashMap<>();
      for (Reply reply : Stream.concat(example.given.stream(), own.stream()).toList()) {
        handlers.merge(
            reply.address.replaceFirst("^https?://[^/]+", ""),
            handler(reply),
            (other, preferred) ->
                exchange ->
                    (exchange.getRequestHeaders().getFirst("Accept").startsWith(reply.accept)
                            ? preferred
                            : other)
                        .handle(exchange));
      }
      handlers.forEach(site::on);
      Environment environment = Environment.local(AddressPolicy.PUBLIC);
      Validator mapped =
          new Validator(
              environment.with((Transport.Opener) deadline -> new Mapped(site, deadline)));
      Reply first = own.get(0);
      return switch (example.setting) {
        case SITE ->
            mapped.validate(
                first.address.startsWith("http") ? first.address : SITE,
                first.kind == Kind.NO_ANSWER
                    ? Options.DEFAULTS.time(Duration.ofSeconds(2))
                    : Options.DEFAULTS);
        case OFFLINE_FOLDER -> {
          String base = SITE + (first.address.startsWith("/docs/") ? "/docs/" : "/");
          yield new Validator(
                  environment.with(
                      (Transport.Opener)
                          deadline ->
                              new Mapped(site, deadline) {
                                @Override
                                public <T> T exchange(
                                    okhttp3.Request request, Deadline end, BodyReader<T> reader)
                                    throws IOException {
                                  if (!request.url().toString().startsWith(base)) {
                                    throw new FetchException(Failure.OFFLINE);
                                  }
                                  return super.exchange(request, end, reader);
                                }

                                @Override
                                public Optional<List<HttpUrl>> files() {
                                  return Optional.of(
                                      handlers.keySet().stream()
                                          .map(path -> HttpUrl.get(SITE + path))
                                          .toList());
                                }
                              }))
              .validate(base + "llms.txt", Options.DEFAULTS);
        }
        case DRAFT_WITHOUT_URL -> mapped.validateDraft(first.bytes(), null, Options.DEFAULTS);
        case TRY ->
            new Validator(
                    environment
                        .with(
                            (Transport.Opener)
                                deadline ->
                                    first.language.equals("html")
                                        ? NETWORK.open(deadline)
                                        : new Mapped(site, deadline))
                        .with(new Chromium(Installation.at(Programs.require("chromium"))))
                        .runningWith(new Consent(Map.of(), "")))
                .validate(first.language.equals("html") ? site.url("/") : SITE, Options.DEFAULTS);
        case BROWSER ->
            new Validator(
                    environment
                        .with(NETWORK)
                        .with(new Chromium(Installation.at(Programs.require("chromium")))))
                .validate(site.url("/"), Options.DEFAULTS);
      };
    }
  }

  private static HttpHandler handler(Reply reply) {
    return switch (reply.kind) {
      case NO_ANSWER -> Site.silent();
      case NO_CONNECTION -> HttpExchange::close;
      case AGENT -> RuleExamplesTest::answerAsAnAgent;
      case MCP_SERVER ->
          exchange -> {
            JsonNode call = Json.parse(exchange.getRequestBody().readAllBytes());
            Site.reply(
                    200,
                    "application/json",
                    """
                    {"jsonrpc": "2.0", "id": %s, "result": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "tools": %s}}\
                    """
                        .formatted(call.path("id"), reply.body))
                .handle(exchange);
          };
      case FILE -> {
        Map<String, String> headers =
            new HashMap<>(Map.of("Content-Type", TYPES.get(reply.language)));
        headers.putAll(reply.headers);
        String type = headers.remove("Content-Type");
        yield Site.reply(
            reply.status,
            type,
            reply.bytes(),
            headers.entrySet().stream()
                .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
                .toArray(String[]::new));
      }
    };
  }

  private static void answerAsAnAgent(HttpExchange exchange) throws IOException {
    JsonNode call = Json.parse(exchange.getRequestBody().readAllBytes());
    ObjectNode answer = Json.object().put("jsonrpc", "2.0").set("id", call.path("id"));
    if (call.path("method").asText().equals("message/send")) {
      answer.putObject("result").putArray("parts").addObject().put("text", "High tide is at noon.");
    } else {
      answer
          .putObject("error")
          .put("code", call.path("method").asText().equals("tasks/get") ? -32001 : -32601);
    }
    Site.reply(200, "application/json", answer.toString()).handle(exchange);
  }
}

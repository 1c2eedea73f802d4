package llmstxt.validator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FetchException;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import okhttp3.Headers;

/** Sites that are answered from a table, with no socket. Addresses without a row answer 404. */
public final class Table implements Transport {
  public static final String SITE = "https://tide.test";

  /** Keeps a request waiting until its time is up. */
  public static final Row SILENT =
      request -> {
        throw new SocketTimeoutException();
      };

  private final Map<String, Row> rows = new ConcurrentHashMap<>();
  private final Queue<String> requests = new ConcurrentLinkedQueue<>();

  /** What one address does with a request. */
  @FunctionalInterface
  public interface Row {
    okhttp3.Response.Builder answer(okhttp3.Request request) throws IOException;
  }

  /** {@code headers} are names and values in turn. */
  public static Row reply(int status, String type, String body, String... headers) {
    return request ->
        new okhttp3.Response.Builder()
            .code(status)
            .headers(Headers.of(headers))
            .header("Content-Type", type)
            .body(okhttp3.ResponseBody.create(body.getBytes(UTF_8), null));
  }

  /** A JSON-RPC server that answers one method with one error code, and all others with another. */
  public static Row agent(String method, int code, int otherwise) {
    return request -> {
      JsonNode call = json(request);
      ObjectNode reply = Json.object().put("jsonrpc", "2.0").set("id", call.path("id"));
      reply
          .putObject("error")
          .put("code", call.path("method").asText().equals(method) ? code : otherwise);
      return reply(200, "application/json", reply.toString()).answer(request);
    };
  }

  public static JsonNode json(okhttp3.Request request) throws IOException {
    okio.Buffer body = new okio.Buffer();
    if (request.body() != null) {
      request.body().writeTo(body);
    }
    return Json.parse(body.readByteArray());
  }

  /** The address is a path on {@link #SITE} or a whole URL. A "*" at its end takes any rest. */
  public Table on(String address, Row row) {
    rows.put(address.startsWith("/") ? SITE + address : address, row);
    return this;
  }

  /** One answer for requests that prefer this type, and another for the rest. */
  public Table negotiate(String address, String type, Row preferred, Row otherwise) {
    return on(
        address,
        request ->
            (request.header("Accept").startsWith(type) ? preferred : otherwise).answer(request));
  }

  public Table text(String address, String body) {
    return on(address, reply(200, address.endsWith(".md") ? Site.MARKDOWN : Site.TEXT, body));
  }

  public Table html(String address, String body) {
    return on(address, reply(200, Site.HTML, body));
  }

  /** Single quotes stand for double ones. */
  public Table json(String address, String body) {
    return on(address, reply(200, "application/json", body.replace('\'', '"')));
  }

  public Table script(String address, String code) {
    return on(address, reply(200, "text/javascript", code));
  }

  public Table status(String address, int status) {
    return on(address, reply(status, Site.TEXT, ""));
  }

  public Table redirect(String address, int status, String location) {
    return on(address, reply(status, Site.TEXT, "", "Location", location));
  }

  public Table file(String address, String... links) {
    return text(address, Site.fileOf(Stream.of(links)));
  }

  /** A front page, {@link Site#FILE} and the pages that it links to. */
  public Table withDocs() {
    return html("/", Site.page("Tide", ""))
        .text("/llms.txt", Site.FILE)
        .text("/guide.md", "# Guide\n\nRead down the column. The index is llms.txt.\n")
        .text("/api.md", "# API\n\nOne route.\n");
  }

  /** Each request so far, as "GET /path", or with its whole URL if it went to another origin. */
  public List<String> requests() {
    return List.copyOf(requests);
  }

  public Environment environment() {
    return Checks.environment().with((Transport.Opener) deadline -> this);
  }

  public Report check() {
    return check("/", Options.DEFAULTS.fullDetail(true));
  }

  public Report check(String path, Options options) {
    return new Validator(environment()).validate(SITE + path, options);
  }

  @Override
  public void admit(String host) throws FetchException {
    if (!host.endsWith(".test")) {
      throw new FetchException(
          Urls.isLocal(host) ? Failure.FORBIDDEN_ADDRESS : Failure.NO_SUCH_HOST);
    }
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    String url = request.url().toString();
    requests.add(request.method() + " " + url.replace(SITE, ""));
    Row row = rows.get(url);
    for (int end = url.length(); row == null && end >= 0; end--) {
      row = rows.get(url.substring(0, end) + "*");
    }
    if (row == SILENT) {
      deadline.await(new CompletableFuture<>());
    }
    return reader.read(
        (row == null ? reply(404, Site.TEXT, "Not found") : row)
            .answer(request)
            .request(request)
            .protocol(okhttp3.Protocol.HTTP_1_1)
            .message("")
            .build());
  }

  @Override
  public Socket connect(String host, int port) throws IOException {
    throw new FetchException(Failure.REFUSED);
  }

  @Override
  public void close() {}
}

package llmstxt.validator.internal.watch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.AddressPolicy;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.environment.Environment;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.FetchException;
import llmstxt.validator.internal.fetch.Transport;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.MonotonicClock;
import llmstxt.validator.internal.service.Quotas;
import llmstxt.validator.internal.service.Service;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.testkit.Call;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import okhttp3.Request;
import okhttp3.Response;

/** The handler with a queue that a test works off by hand, and sites that answer from memory. */
final class Deployed implements Transport {
  final TestClock clock = new TestClock();
  final Map<String, Host> hosts = new ConcurrentHashMap<>();
  final WatchTable table = WatchTable.inMemory();
  final WatchHandler handler;

  /** How many times the queue delivers the next message. */
  IntSupplier deliveries = () -> 1;

  /** Whether the worker dies before it can store the next result. */
  BooleanSupplier dies = () -> false;

  private final PriorityQueue<Map.Entry<Instant, String>> queue =
      new PriorityQueue<>(Map.Entry.comparingByKey());
  private final TestClock pauses = new TestClock();
  private boolean isWorking;

  /** A site of four pages. */
  static final class Host {
    final Set<Integer> dead = ConcurrentHashMap.newKeySet();
    final AtomicInteger checks = new AtomicInteger();
    volatile String robots = "";
    volatile boolean hasForm;

    /** The status that it gives in place of each path, or 0. */
    volatile ToIntFunction<String> trouble = path -> 0;
  }

  Deployed(long mostSites, Quotas.Settings limits) {
    WatchTable mortal =
        new WatchTable() {
          @Override
          public Optional<Item> get(String site) {
            return table.get(site);
          }

          @Override
          public Part due(String after, Instant now) {
            return table.due(after, now);
          }

          @Override
          public boolean put(String site, Item item) {
            if (isWorking && dies.getAsBoolean()) {
              throw new IllegalCallerException();
            }
            return table.put(site, item);
          }
        };
    Environment environment =
        Environment.local(AddressPolicy.PUBLIC)
            .with(clock)
            .with(new MemoryStore(clock))
            .with(new MonotonicClock(pauses::nanoTime, pauses::get))
            .with((Transport.Opener) deadline -> this);
    handler =
        new WatchHandler(
            new Service(environment, limits, line -> {}),
            mortal,
            this::send,
            mostSites,
            "https://watch.test");
  }

  private void send(String message, Duration delay) {
    IntStream.range(0, deliveries.getAsInt())
        .forEach(
            copy ->
                queue.add(
                    Map.entry(clock.instant().plus(delay).plusSeconds(copy * 100L), message)));
  }

  Call.Reply watch(String url) throws IOException {
    hosts.putIfAbsent(url.replaceFirst("/.*", ""), new Host());
    return new Call("POST", "/api/watches").body(Json.write(Map.of("url", url))).to(handler);
  }

  Call.Reply get(JsonNode watch, String what) throws IOException {
    return new Call("GET", watch.path(what).asText()).to(handler);
  }

  List<String> titles(JsonNode watch) throws IOException {
    return get(watch, "history").json().path("entries").findValuesAsText("title");
  }

  /** Runs to the next midnight, with the schedule's four sweeps. */
  void runDay() {
    Instant start = clock.instant().truncatedTo(ChronoUnit.DAYS);
    IntStream.range(0, 4)
        .mapToObj(sweep -> start.plus(Duration.ofHours(6L * sweep).plusMinutes(5)))
        .filter(clock.instant()::isBefore)
        .forEach(time -> queue.add(Map.entry(time, WatchHandler.SWEEP)));
    isWorking = true;
    while (!queue.isEmpty()) {
      Map.Entry<Instant, String> message = queue.remove();
      clock.advance(Duration.between(clock.instant(), message.getKey()));
      try {
        handler.takeOtherEvent(
            Json.tree(Map.of("Records", List.of(Map.of("body", message.getValue())))));
      } catch (IllegalCallerException e) {
        queue.add(Map.entry(clock.instant().plusSeconds(180), message.getValue()));
      }
    }
    isWorking = false;
    clock.advance(Duration.between(clock.instant(), start.plus(Duration.ofDays(1))));
  }

  @Override
  public <T> T exchange(Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    Host host = hosts.get(request.url().host());
    String path = request.url().encodedPath();
    if (path.equals("/llms.txt")) {
      host.checks.incrementAndGet();
    }
    String body =
        switch (path) {
          case "/" ->
              Site.page("Tide", "")
                  + (host.hasForm
                      ? "<form toolname=find_harbour tooldescription='Find a harbour by its"
                          + " name'></form>"
                      : "");
          case "/robots.txt" -> host.robots;
          case "/llms.txt" -> Site.fileOf(Stream.of("/0.md", "/1.md", "/more/llms.txt"));
          case "/more/llms.txt" -> Site.fileOf(Stream.of("/2.md", "/3.md"));
          default ->
              path.matches("/\\d\\.md") && !host.dead.contains(path.charAt(1) - '0')
                  ? "# Page " + path + "\n\nAll about " + path + ".\n"
                  : null;
        };
    int trouble = host.trouble.applyAsInt(path);
    return reader.read(
        new Response.Builder()
            .request(request)
            .protocol(okhttp3.Protocol.HTTP_1_1)
            .message("")
            .code(trouble != 0 ? trouble : body == null ? 404 : 200)
            .header("Content-Type", path.equals("/") ? Site.HTML : Site.TEXT)
            .body(okhttp3.ResponseBody.create(trouble != 0 || body == null ? "" : body, null))
            .build());
  }

  @Override
  public void admit(String host) throws FetchException {
    if (!host.endsWith(".test")) {
      throw new FetchException(Failure.FORBIDDEN_ADDRESS);
    }
  }

  @Override
  public Socket connect(String host, int port) throws IOException {
    throw new FetchException(Failure.REFUSED);
  }

  @Override
  public void close() {}
}

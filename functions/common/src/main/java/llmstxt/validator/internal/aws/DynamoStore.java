package llmstxt.validator.internal.aws;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import llmstxt.validator.internal.store.Store;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/**
 * The store in one DynamoDB table. An item has {@code id}, {@code format} and {@code expires}, and
 * either {@code amount} or {@code data}. A value past the 400 KB of an item goes on in further
 * items, named by its first item's {@code parts}.
 */
public final class DynamoStore implements Store {
  private static final String FORMAT = "1";
  private static final int PART_BYTES = 380_000;
  private static final Duration ANSWER_TIME = Duration.ofMillis(380);

  private final DynamoDbClient client;
  private final String table;
  private final InstantSource clock;
  private final CircuitBreaker breaker;
  private final boolean insists;

  public DynamoStore(Clients clients, String table, InstantSource clock, Consumer<String> log) {
    this(clients, ANSWER_TIME, table, clock, log);
  }

  /** For a server that is slower than DynamoDB. */
  public DynamoStore(
      Clients clients,
      Duration answerTime,
      String table,
      InstantSource clock,
      Consumer<String> log) {
    this(
        clients.build(DynamoDbClient.builder(), answerTime),
        table,
        clock,
        new CircuitBreaker(clock, log),
        false);
  }

  private DynamoStore(
      DynamoDbClient client,
      String table,
      InstantSource clock,
      CircuitBreaker breaker,
      boolean insists) {
    this.client = client;
    this.table = table;
    this.clock = clock;
    this.breaker = breaker;
    this.insists = insists;
  }

  @Override
  public Store insisting() {
    return new DynamoStore(client, table, clock, breaker, true);
  }

  @Override
  public Optional<byte[]> get(String key) {
    Map<String, AttributeValue> first = read(key);
    SdkBytes start = data(first);
    if (start == null) {
      return Optional.empty();
    }
    ByteArrayOutputStream value = new ByteArrayOutputStream();
    value.writeBytes(start.asByteArrayUnsafe());
    for (AttributeValue part : field(first, "parts").l()) {
      SdkBytes more = part.s() == null ? null : data(read(part.s()));
      if (more == null) {
        return Optional.empty();
      }
      value.writeBytes(more.asByteArrayUnsafe());
    }
    return Optional.of(value.toByteArray());
  }

  /** Consistent, so that a task can be fetched the moment that it was returned. */
  private Map<String, AttributeValue> read(String key) {
    return breaker.call(
        insists,
        () ->
            client
                .getItem(
                    get ->
                        get.tableName(table)
                            .key(Map.of("id", AttributeValue.fromS(key)))
                            .consistentRead(true))
                .item());
  }

  /** DynamoDB deletes expired items only within days, so expiry is checked here. */
  private @Nullable SdkBytes data(Map<String, AttributeValue> item) {
    String expires = field(item, "expires").n();
    boolean isLive =
        FORMAT.equals(field(item, "format").n())
            && expires != null
            && Double.parseDouble(expires) > clock.instant().getEpochSecond();
    return isLive ? field(item, "data").b() : null;
  }

  private static AttributeValue field(Map<String, AttributeValue> item, String name) {
    return item.getOrDefault(name, AttributeValue.fromNul(true));
  }

  /** The first item is written last, so a reader never sees the parts of two values mixed. */
  @Override
  public void put(String key, byte[] value, Instant expires) {
    List<AttributeValue> parts = new ArrayList<>();
    for (int from = PART_BYTES; from < value.length; from += PART_BYTES) {
      String id = "part/" + UUID.randomUUID();
      write(id, value, from, expires, List.of());
      parts.add(AttributeValue.fromS(id));
    }
    write(key, value, 0, expires, parts);
  }

  private void write(
      String id, byte[] value, int from, Instant expires, List<AttributeValue> parts) {
    SdkBytes data =
        SdkBytes.fromByteArrayUnsafe(
            Arrays.copyOfRange(value, from, Math.min(value.length, from + PART_BYTES)));
    Map<String, AttributeValue> item =
        Map.of(
            "id",
            AttributeValue.fromS(id),
            "format",
            AttributeValue.fromN(FORMAT),
            "expires",
            number(expires.getEpochSecond()),
            "data",
            AttributeValue.fromB(data),
            "parts",
            AttributeValue.fromL(parts));
    breaker.call(insists, () -> client.putItem(put -> put.tableName(table).item(item)));
  }

  @Override
  public boolean add(String key, int amount, long limit, Instant expires) {
    return amount <= limit
        && breaker.call(
            insists,
            () -> {
              try {
                client.updateItem(
                    update ->
                        update
                            .tableName(table)
                            .key(Map.of("id", AttributeValue.fromS(key)))
                            .updateExpression(
                                "ADD #amount :amount SET #expires = :expires, #format = :format")
                            .conditionExpression(
                                "attribute_not_exists(#amount) OR #amount <= :room")
                            .expressionAttributeNames(
                                Map.of(
                                    "#amount",
                                    "amount",
                                    "#expires",
                                    "expires",
                                    "#format",
                                    "format"))
                            .expressionAttributeValues(
                                Map.of(
                                    ":amount",
                                    number(amount),
                                    ":room",
                                    number(limit - amount),
                                    ":expires",
                                    number(expires.getEpochSecond()),
                                    ":format",
                                    AttributeValue.fromN(FORMAT))));
                return true;
              } catch (ConditionalCheckFailedException e) {
                return false;
              }
            });
  }

  private static AttributeValue number(long value) {
    return AttributeValue.fromN(Long.toString(value));
  }
}

package llmstxt.validator.internal.watch;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import llmstxt.validator.internal.document.Item;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;
import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;

/**
 * The watched sites in DynamoDB. An item has {@code id}, {@code format}, {@code version}, {@code
 * due}, {@code expires} and {@code data}.
 */
final class DynamoWatchTable implements WatchTable {
  /** One call of the function must be able to queue them all. */
  private static final int SITES_PER_PART = 100;

  private final DynamoDbClient client;
  private final String table;

  DynamoWatchTable(DynamoDbClient client, String table) {
    this.client = client;
    this.table = table;
  }

  @Override
  public Optional<Item> get(String site) {
    Map<String, AttributeValue> item =
        client.getItem(get -> get.tableName(table).key(key(site)).consistentRead(true)).item();
    return Optional.ofNullable(item.get("data"))
        .map(
            data ->
                new Item(
                    number(item, "version"),
                    ByteBuffer.wrap(data.b().asByteArray()),
                    number(item, "due"),
                    number(item, "expires")));
  }

  @Override
  public boolean put(String site, Item item) {
    Map<String, AttributeValue> fields =
        Map.of(
            "id",
            AttributeValue.fromS(site),
            "format",
            number(WatchedSite.FORMAT),
            "version",
            number(item.version()),
            "due",
            number(item.due()),
            "expires",
            number(item.expires()),
            "data",
            AttributeValue.fromB(SdkBytes.fromByteArray(item.data().array())));
    try {
      client.putItem(
          put ->
              put.tableName(table)
                  .item(fields)
                  .conditionExpression("attribute_not_exists(id) OR #version = :read")
                  .expressionAttributeNames(Map.of("#version", "version"))
                  .expressionAttributeValues(Map.of(":read", number(item.version() - 1))));
      return true;
    } catch (ConditionalCheckFailedException e) {
      return false;
    }
  }

  @Override
  public Part due(String after, Instant now) {
    var part =
        client.scan(
            scan ->
                scan.tableName(table)
                    .limit(SITES_PER_PART)
                    .exclusiveStartKey(after.isEmpty() ? null : key(after))
                    .projectionExpression("id")
                    .filterExpression("#due <= :now AND #expires > :now")
                    .expressionAttributeNames(Map.of("#due", "due", "#expires", "expires"))
                    .expressionAttributeValues(Map.of(":now", number(now.getEpochSecond()))));
    return new Part(
        part.items().stream().map(DynamoWatchTable::id).toList(), id(part.lastEvaluatedKey()));
  }

  private static Map<String, AttributeValue> key(String site) {
    return Map.of("id", AttributeValue.fromS(site));
  }

  private static String id(Map<String, AttributeValue> item) {
    return item.getOrDefault("id", AttributeValue.fromS("")).s();
  }

  private static AttributeValue number(long value) {
    return AttributeValue.fromN(Long.toString(value));
  }

  private static long number(Map<String, AttributeValue> item, String name) {
    return Long.parseLong(requireNonNull(item.get(name)).n());
  }
}

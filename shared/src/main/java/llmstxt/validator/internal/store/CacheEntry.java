package llmstxt.validator.internal.store;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import llmstxt.validator.internal.check.LayerCheck;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.layers.Layers;
import llmstxt.validator.internal.limits.MemoryBudget;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * One address's check, as the {@link CheckCache} stores it. Times are in milliseconds since 1970.
 *
 * @param timeAllowed the milliseconds that the check had, or null if more time would not change the
 *     result
 */
record CacheEntry(
    int format,
    long startedAt,
    long checkedAt,
    @Nullable Long timeAllowed,
    Evidence evidence,
    @Nullable String report) {
  static final int FORMAT = 3;

  static final ObjectMapper MAPPER = mapper();

  /** Evidence is stored field by field. An address is stored as its text. */
  private static ObjectMapper mapper() {
    SimpleModule addresses =
        new SimpleModule()
            .addSerializer(HttpUrl.class, ToStringSerializer.instance)
            .addDeserializer(
                HttpUrl.class,
                new JsonDeserializer<>() {
                  @Override
                  public HttpUrl deserialize(JsonParser json, DeserializationContext context)
                      throws IOException {
                    return HttpUrl.get(json.getText());
                  }
                })
            .addKeyDeserializer(
                HttpUrl.class,
                new KeyDeserializer() {
                  @Override
                  public HttpUrl deserializeKey(String key, DeserializationContext context) {
                    return HttpUrl.get(key);
                  }
                });
    return JsonMapper.builder()
        .addModule(addresses)
        .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
        .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
        .registerSubtypes(Layers.ALL.stream().<Class<?>>map(LayerCheck::evidenceType).toList())
        .build();
  }

  byte[] pack() {
    return GzippedJson.pack(MAPPER, this);
  }

  /** The entry, or nothing if the bytes are damaged or of another format. */
  static Optional<CacheEntry> unpack(byte[] packed, MemoryBudget memory) {
    return GzippedJson.unpack(MAPPER, packed, CacheEntry.class, memory)
        .filter(entry -> entry.format == FORMAT);
  }

  /** An incomplete check may have lacked time, so it is a miss for a caller who allows more. */
  boolean suits(Duration time) {
    return timeAllowed == null || timeAllowed >= time.toMillis();
  }
}

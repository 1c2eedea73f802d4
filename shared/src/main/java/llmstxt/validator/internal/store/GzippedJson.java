package llmstxt.validator.internal.store;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.text.Json;

/** How values are stored: as gzipped JSON, whose checksum shows any damage. */
public final class GzippedJson {
  private static final int BUFFER_BYTES = 16 * 1024;

  private GzippedJson() {}

  public static byte[] pack(Object value) {
    return pack(Json.MAPPER, value);
  }

  static byte[] pack(ObjectMapper mapper, Object value) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes, BUFFER_BYTES)) {
      mapper.writeValue(out, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The value, or nothing if the bytes are damaged. */
  public static <T> Optional<T> unpack(byte[] packed, Class<T> type) {
    return unpack(Json.MAPPER, packed, type);
  }

  /**
   * Waits first until the memory budget has room for the JSON, whose size gzip notes at its end.
   */
  static <T> Optional<T> unpack(
      ObjectMapper mapper, byte[] packed, Class<T> type, MemoryBudget memory) {
    if (packed.length >= Integer.BYTES) {
      memory.fit(
          Integer.reverseBytes(ByteBuffer.wrap(packed).getInt(packed.length - Integer.BYTES)));
    }
    return unpack(mapper, packed, type);
  }

  private static <T> Optional<T> unpack(ObjectMapper mapper, byte[] packed, Class<T> type) {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
      return Optional.ofNullable(mapper.readValue(in.readAllBytes(), type));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}

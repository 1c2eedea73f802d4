package llmstxt.validator.internal.fetch;

import com.fasterxml.jackson.databind.util.StdConverter;
import java.util.List;
import java.util.Map;
import okhttp3.Headers;

/** How the headers of an answer are stored. */
final class StoredHeaders {
  private StoredHeaders() {}

  static final class ToMap extends StdConverter<Headers, Map<String, List<String>>> {
    @Override
    public Map<String, List<String>> convert(Headers headers) {
      return headers.toMultimap();
    }
  }

  static final class FromMap extends StdConverter<Map<String, List<String>>, Headers> {
    @Override
    public Headers convert(Map<String, List<String>> stored) {
      Headers.Builder headers = new Headers.Builder();
      stored.forEach(
          (name, values) -> values.forEach(value -> headers.addUnsafeNonAscii(name, value)));
      return headers.build();
    }
  }
}

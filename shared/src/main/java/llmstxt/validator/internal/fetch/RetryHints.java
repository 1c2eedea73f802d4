package llmstxt.validator.internal.fetch;

import static java.util.Objects.requireNonNullElse;

import okhttp3.Response;

/** On 408 and 503 OkHttp parses Retry-After itself: it throws on a huge one, and retries on 0. */
final class RetryHints {
  private static final String RETRY_AFTER = "Retry-After";
  private static final String HIDDEN = "Hidden-Retry-After";

  private RetryHints() {}

  static Response hide(Response response) {
    return isParsed(response)
        ? response
            .newBuilder()
            .header(
                HIDDEN,
                requireNonNullElse(response.header(RETRY_AFTER), "").replaceAll("[^ -~]", "?"))
            .header(RETRY_AFTER, "1")
            .build()
        : response;
  }

  static Response show(Response response) {
    return isParsed(response)
        ? response.newBuilder().header(RETRY_AFTER, of(response)).build()
        : response;
  }

  /** The value that {@link #hide} hid, or "". */
  static String of(Response response) {
    return requireNonNullElse(response.header(HIDDEN), "");
  }

  private static boolean isParsed(Response response) {
    return response.code() == 408 || response.code() == 503;
  }
}

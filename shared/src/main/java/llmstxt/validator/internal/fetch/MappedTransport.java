package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.Socket;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/**
 * Sends the requests for some URLs to another server, such as a preview. The check sees only the
 * original URLs.
 */
public final class MappedTransport extends ForwardingTransport {
  private final List<Mapping> mappings;

  /** Addresses that start with {@code from} are asked at {@code to}. */
  public record Mapping(HttpUrl from, HttpUrl to) {
    private Optional<HttpUrl> apply(HttpUrl url) {
      String start = from.toString();
      return url.toString().startsWith(start)
          ? Optional.ofNullable(Urls.resolve(null, to + url.toString().substring(start.length())))
          : Optional.empty();
    }
  }

  public MappedTransport(List<Mapping> mappings, Transport next) {
    super(next);
    this.mappings = mappings;
  }

  /** Where the address is asked. The longest match counts. */
  public static HttpUrl map(List<Mapping> mappings, HttpUrl url) {
    return mappings.stream()
        .sorted(Comparator.comparingInt(mapping -> -mapping.from().toString().length()))
        .flatMap(mapping -> mapping.apply(url).stream())
        .findFirst()
        .orElse(url);
  }

  /** A mapped host need not exist yet. Each request is admitted as it is sent. */
  @Override
  public void admit(String host) throws FetchException {
    if (mappings.stream().noneMatch(mapping -> mapping.from().host().equals(host))) {
      super.admit(host);
    }
  }

  @Override
  public boolean isFree(HttpUrl url) {
    return super.isFree(map(mappings, url));
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    HttpUrl asked = map(mappings, request.url());
    return asked.equals(request.url())
        ? super.exchange(request, deadline, reader)
        : super.exchange(
            request.newBuilder().url(asked).build(),
            deadline,
            response -> reader.read(mapBack(response, asked)));
  }

  private okhttp3.Response mapBack(okhttp3.Response response, HttpUrl asked) {
    String location = response.header("Location");
    HttpUrl target = location == null ? null : Urls.resolve(asked, location);
    if (target == null) {
      return response;
    }
    List<Mapping> back =
        mappings.stream().map(mapping -> new Mapping(mapping.to(), mapping.from())).toList();
    return response.newBuilder().header("Location", map(back, target).toString()).build();
  }

  /** A browser's tunnel cannot be rewritten, and would reach the server that is being replaced. */
  @Override
  public Socket connect(String host, int port) throws IOException {
    if (mappings.stream()
        .anyMatch(mapping -> mapping.from().host().equals(host) && mapping.from().port() == port)) {
      throw new FetchException(Failure.OFFLINE);
    }
    return super.connect(host, port);
  }
}

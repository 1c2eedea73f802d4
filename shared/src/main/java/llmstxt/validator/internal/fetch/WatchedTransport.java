package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.util.function.Consumer;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/** Tells a listener the address of each request, before it is sent. */
public final class WatchedTransport extends ForwardingTransport {
  private final Consumer<HttpUrl> listener;

  private WatchedTransport(Transport next, Consumer<HttpUrl> listener) {
    super(next);
    this.listener = listener;
  }

  public static Transport.Opener of(Transport.Opener opener, Consumer<HttpUrl> listener) {
    return deadline -> new WatchedTransport(opener.open(deadline), listener);
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    if (!isFree(request.url())) {
      listener.accept(request.url());
    }
    return super.exchange(request, deadline, reader);
  }
}

package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/** Passes everything on to another transport. A subclass overrides what it does otherwise. */
public abstract class ForwardingTransport implements Transport {
  private final Transport next;

  protected ForwardingTransport(Transport next) {
    this.next = next;
  }

  @Override
  public void admit(String host) throws FetchException {
    next.admit(host);
  }

  @Override
  public boolean isFree(HttpUrl url) {
    return next.isFree(url);
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    return next.exchange(request, deadline, reader);
  }

  @Override
  public Socket connect(String host, int port) throws IOException {
    return next.connect(host, port);
  }

  @Override
  public boolean isOnDisk(HttpUrl url) {
    return next.isOnDisk(url);
  }

  @Override
  public Optional<List<HttpUrl>> files() {
    return next.files();
  }

  @Override
  public void close() {
    next.close();
  }
}

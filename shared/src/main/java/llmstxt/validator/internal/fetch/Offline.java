package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/** A transport that asks only the given servers, and looks up no other name. */
public final class Offline extends ForwardingTransport {
  private final List<HttpUrl> servers;

  public Offline(List<HttpUrl> servers, Transport next) {
    super(next);
    this.servers = servers;
  }

  private boolean isOpen(String host, int port) {
    return servers.stream().anyMatch(server -> server.host().equals(host) && server.port() == port);
  }

  @Override
  public void admit(String host) throws FetchException {
    if (servers.stream().noneMatch(server -> server.host().equals(host))) {
      throw new FetchException(Failure.OFFLINE);
    }
    super.admit(host);
  }

  @Override
  public boolean isFree(HttpUrl url) {
    return !isOpen(url.host(), url.port());
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    if (isFree(request.url())) {
      throw new FetchException(Failure.OFFLINE);
    }
    return super.exchange(request, deadline, reader);
  }

  @Override
  public Socket connect(String host, int port) throws IOException {
    if (!isOpen(host, port)) {
      throw new FetchException(Failure.OFFLINE);
    }
    return super.connect(host, port);
  }
}

package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.Socket;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/** A transport that asks nothing of anyone, and looks up no name. */
public final class Offline implements Transport {
  @Override
  public void admit(String host) throws FetchException {
    throw new FetchException(Failure.OFFLINE);
  }

  @Override
  public boolean isFree(HttpUrl url) {
    return true;
  }

  @Override
  public <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException {
    throw new FetchException(Failure.OFFLINE);
  }

  @Override
  public Socket connect(String host, int port) throws IOException {
    throw new FetchException(Failure.OFFLINE);
  }

  @Override
  public void close() {}
}

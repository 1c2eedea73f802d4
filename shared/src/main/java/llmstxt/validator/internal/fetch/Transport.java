package llmstxt.validator.internal.fetch;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/**
 * What answers the requests of one check: the network, or a stand-in for it such as a folder. The
 * {@link Fetcher} above it follows redirects and keeps the budgets, so they hold for every kind.
 */
public interface Transport extends AutoCloseable {
  /** Fails if nothing may be asked of this host. It sends no request. */
  void admit(String host) throws FetchException;

  /** Whether a request for this address stays off the network, and so needs no budget or pacing. */
  default boolean isFree(HttpUrl url) {
    return false;
  }

  /** Whether a folder answers for this address. It has files, but no server and no headers. */
  default boolean isOnDisk(HttpUrl url) {
    return false;
  }

  /** The address of every file, where a folder stands in for the site. */
  default Optional<List<HttpUrl>> files() {
    return Optional.empty();
  }

  /** Sends one request, follows no redirect, and ends by the deadline, the reading included. */
  <T> T exchange(okhttp3.Request request, Deadline deadline, BodyReader<T> reader)
      throws IOException;

  /** A connection for a browser, which speaks HTTP by itself. */
  Socket connect(String host, int port) throws IOException;

  /** Ends what is under way. */
  @Override
  void close();

  /** Makes a transport for each check, so that checks share no connection or DNS answer. */
  @FunctionalInterface
  interface Opener {
    Transport open(Deadline deadline);
  }

  /** Reads as much of a response as it wants. The transport closes the response. */
  @FunctionalInterface
  interface BodyReader<T> {
    T read(okhttp3.Response response) throws IOException;
  }
}

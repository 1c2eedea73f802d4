package llmstxt.validator.internal.fetch;

import java.util.HashSet;
import java.util.Set;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** One request on its way through redirects. */
final class RedirectChain {
  private final Request request;
  private final int retries;
  private final Cookies cookies = new Cookies();
  private final Set<Hop> visited = new HashSet<>();
  private boolean withheldCookie;
  private HttpUrl url;
  private @Nullable String json;
  private boolean permanent = true;
  private @Nullable Deadline deadline;

  private boolean shouldBeRepeated;

  /** A site may send a visitor back to an address once the visitor has its cookie. */
  private record Hop(HttpUrl url, String cookies) {}

  /** {@code retries} is how often the request was refused before. */
  RedirectChain(Request request, int retries) {
    this.request = request;
    this.retries = retries;
    url = request.url();
    json = request.json();
  }

  Request request() {
    return request;
  }

  HttpUrl url() {
    return url;
  }

  String method() {
    return request.json() != null && json == null ? "GET" : request.method();
  }

  /** The value of the Cookie header, or "". */
  String cookies() {
    return cookies.header(url);
  }

  /** Why the redirects did not end. */
  Failure loop() {
    return withheldCookie ? Failure.NEEDS_SHARED_COOKIE : Failure.REDIRECT_LOOP;
  }

  @Nullable String json() {
    return json;
  }

  /** The request's own deadline. Its time starts at the first send, not while it waits its turn. */
  Deadline send(Deadline overall) {
    if (deadline == null) {
      deadline = overall.within(request.time());
    }
    return deadline;
  }

  int retries() {
    return retries;
  }

  void repeat() {
    shouldBeRepeated = true;
  }

  boolean shouldBeRepeated() {
    return shouldBeRepeated;
  }

  boolean wasSent() {
    return deadline != null;
  }

  void redirect(Answer.Served answer) throws FetchException {
    String location = answer.header("Location");
    HttpUrl next = location.isEmpty() ? null : Urls.resolve(url, location);
    if (next == null) {
      throw new FetchException(Failure.BAD_REDIRECT);
    }
    visited.add(new Hop(url, cookies()));
    cookies.keep(url, answer.headers());
    withheldCookie |= cookies.withholdsFrom(next);

    if (visited.contains(new Hop(next, cookies.header(next)))) {
      throw new FetchException(loop());
    }
    url = next;
    permanent &= answer.status() == 301 || answer.status() == 308;
    // As browsers and the official clients do.
    json = answer.status() < 307 ? null : json;
  }

  Answer.Served served(int status, Headers headers, byte[] body, boolean truncated) {
    return new Answer.Served(request.url(), url, permanent, status, headers, body, truncated);
  }

  Answer.Failed failed(Failure failure) {
    return new Answer.Failed(request.url(), url, failure);
  }
}

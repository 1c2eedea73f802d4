package llmstxt.validator.internal.check;

import llmstxt.validator.internal.evidence.Visit;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.limits.Deadline;
import okhttp3.HttpUrl;

/** Loads a page with WebMCP on, and lists what registers. */
@FunctionalInterface
public interface Browser {
  Browser NONE = (url, fetcher, deadline) -> Visit.of(Visit.Ending.NO_BROWSER);

  /** Ends by the deadline. A browser in this process makes its connections through the fetcher. */
  Visit visit(HttpUrl url, Fetcher fetcher, Deadline deadline);

  /** A visit that also runs tools. The service's browser cannot, and only looks. */
  default Visit visitAndRun(HttpUrl url, Fetcher fetcher, Deadline deadline, Consent consent) {
    return visit(url, fetcher, deadline);
  }
}

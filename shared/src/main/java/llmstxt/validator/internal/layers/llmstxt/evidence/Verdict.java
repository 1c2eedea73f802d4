package llmstxt.validator.internal.layers.llmstxt.evidence;

import llmstxt.validator.internal.text.Message;
import okhttp3.HttpUrl;

/** What asking for a link showed. "Could not check" is never a kind of "broken". */
public sealed interface Verdict {
  /**
   * The link leads to something.
   *
   * @param url the address that answered
   * @param moved whether it got there by permanent redirects alone
   */
  record Ok(HttpUrl url, boolean moved, Content content) implements Verdict {}

  /**
   * The link is dead for every reader.
   *
   * @param seen completes a sentence whose subject is the link
   */
  record Broken(Fault fault, Message seen) implements Verdict {}

  /** It was asked, and the answer says nothing about the link. */
  record Unverified(String reason, Message seen) implements Verdict {}

  /** It was not asked. */
  record Unchecked(String reason) implements Verdict {}

  /** The ways of being dead. */
  enum Fault {
    NOT_FOUND,
    UNREACHABLE,
    FORBIDDEN_ADDRESS,
    SOFT_404,
    CATCH_ALL,
    HTML_AS_MARKDOWN
  }
}

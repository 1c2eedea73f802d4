package llmstxt.validator.internal.evidence;

import static llmstxt.validator.internal.evidence.Obstacle.Nature.CERTAIN;
import static llmstxt.validator.internal.evidence.Obstacle.Nature.LASTING;
import static llmstxt.validator.internal.evidence.Obstacle.Nature.OUT_OF_BUDGET;
import static llmstxt.validator.internal.evidence.Obstacle.Nature.PASSING;

import llmstxt.validator.internal.evidence.Obstacle.Cause;
import llmstxt.validator.internal.evidence.Obstacle.Nature;
import llmstxt.validator.internal.text.Texts;

/**
 * Every reason for which something was not seen, with its usual {@link Nature}. Reports show the
 * names, as in {@code not-found}, so none may change.
 */
public enum Reason {
  // A request got no answer. Each has the name of the fetcher's failure.
  FORBIDDEN_ADDRESS(CERTAIN, Cause.BAD_REDIRECT),
  REDIRECT_LOOP(CERTAIN, Cause.BAD_REDIRECT),
  BAD_REDIRECT(CERTAIN, Cause.BAD_REDIRECT),
  NO_SUCH_HOST(CERTAIN),
  REFUSED(CERTAIN),
  BAD_CERTIFICATE(CERTAIN),
  NEEDS_SHARED_COOKIE(LASTING, Cause.BAD_REDIRECT),
  IPV6_ONLY(LASTING),
  PRIVATE_HERE(LASTING),
  PROXY_ONLY(LASTING),
  UNREADABLE_BODY(LASTING),
  DNS_FAILED(PASSING),
  REFUSED_HERE(PASSING),
  PROXY_FAILED(PASSING),
  TLS_FAILED(PASSING),
  CONNECTION_FAILED(PASSING),
  TIMED_OUT(PASSING, Cause.TIMED_OUT),
  OUT_OF_TIME(Nature.OUT_OF_TIME, Cause.TIMED_OUT),
  OVER_BUDGET(OUT_OF_BUDGET),
  HOST_LIMIT(OUT_OF_BUDGET),
  OFFLINE(OUT_OF_BUDGET),
  NOT_OPENED(OUT_OF_BUDGET),
  BUSY(OUT_OF_BUDGET),

  // The site answered, and not with what was asked for.
  NOT_FOUND(CERTAIN, Cause.NOT_FOUND),
  CHALLENGE(LASTING, Cause.BLOCKED),
  BLOCKED(LASTING, Cause.BLOCKED),
  LOGIN(LASTING, Cause.LOGIN),
  RATE_LIMITED(PASSING, Cause.BLOCKED),
  SERVER_ERROR(PASSING, Cause.SERVER_ERROR),
  TOO_LARGE(LASTING),

  // A file, or a link.
  SOFT_404(CERTAIN, Cause.NOT_FOUND),
  PAGE_INSTEAD(CERTAIN, Cause.PAGE_INSTEAD),
  NOT_TEXT(CERTAIN, Cause.NOT_TEXT),
  HOLLOW(CERTAIN, Cause.NOT_TEXT),
  APP_SHELL(LASTING),
  CONTROL_UNANSWERED(PASSING),
  PATH_TOO_DEEP(LASTING),
  INDEX_LIMIT(LASTING),
  FILE_CUT(LASTING),
  SITEMAP_INVALID(LASTING),
  LINKS_UNVERIFIED(PASSING),
  LINKS_RELATIVE(LASTING),
  LINKS_OTHER_BASE(LASTING),
  NO_LINK_CHECKED(LASTING),
  NOT_CHOSEN(LASTING),
  DRAFT(LASTING),
  MENTIONED(LASTING),

  // WebMCP.
  NOTHING_BEHIND(CERTAIN),
  TARGET_UNPROVEN(LASTING),
  SCRIPTS_UNREAD(LASTING),
  NO_BROWSER(LASTING),
  BROWSER_WITHOUT_WEBMCP(LASTING),
  BROWSER_FAILED(PASSING),
  BROWSER_UNAVAILABLE(PASSING),
  BROWSER_TIMED_OUT(PASSING),

  // An agent, a server, a skill or an API that does not work.
  ENDPOINT_INVALID(CERTAIN),
  ENDPOINT_DEAD(CERTAIN),
  NOT_A2A(CERTAIN),
  NOT_MCP(CERTAIN),
  VERSION_NOT_SUPPORTED(CERTAIN),
  TOOLS_UNLISTED(CERTAIN),
  LOGIN_UNDISCOVERABLE(CERTAIN),
  CARD_UNREADABLE(CERTAIN),
  CARD_CORS(CERTAIN),
  CATALOG_INVALID(CERTAIN),
  INDEX_INVALID(CERTAIN),
  INDEX_OUTDATED(CERTAIN),
  SKILL_MISSING(CERTAIN),
  SKILL_INVALID(CERTAIN),
  SKILL_DIFFERS(CERTAIN),
  SKILL_UNQUOTED(CERTAIN),
  DIGEST_MISMATCH(CERTAIN),
  DESCRIPTION_DEAD(CERTAIN),
  DESCRIPTION_INVALID(CERTAIN),
  DOCUMENTATION_DEAD(CERTAIN),
  CONTENT_TYPE(CERTAIN),
  LINK_HEADER(CERTAIN),

  // One that cannot be tried.
  NEEDS_CREDENTIALS(LASTING),
  NEEDS_A_MESSAGE(LASTING),
  NEEDS_VARIABLE(LASTING),
  NO_REMOTE(LASTING),
  NO_SERVER(LASTING),
  NO_DESCRIPTION(LASTING),
  NOTHING_LISTED(LASTING),
  NOT_TRIED(LASTING),
  TRANSPORT_NOT_TRIED(LASTING),
  VERSION_NOT_TRIED(LASTING),
  FORMAT_NOT_TRIED(LASTING),
  TYPE_UNKNOWN(LASTING),
  SCHEMA_UNKNOWN(LASTING),
  CARD_TOO_LARGE(LASTING),
  CATALOG_UNREAD(LASTING);

  final Nature nature;
  final Cause cause;

  Reason(Nature nature) {
    this(nature, Cause.UNREACHABLE);
  }

  Reason(Nature nature, Cause cause) {
    this.nature = nature;
    this.cause = cause;
  }

  public String id() {
    return Texts.id(this);
  }

  /** Whether this is a general network or HTTP failure, as opposed to one layer's own reason. */
  public boolean isOfRequest() {
    return compareTo(TOO_LARGE) <= 0;
  }
}

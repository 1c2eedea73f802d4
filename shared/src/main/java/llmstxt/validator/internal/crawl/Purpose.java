package llmstxt.validator.internal.crawl;

import llmstxt.validator.internal.evidence.FetchTool;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Limits;
import okhttp3.HttpUrl;

/**
 * Why a URL is requested. Each purpose fixes how to request it, what to keep of the response, and
 * what a failure means.
 */
public enum Purpose {
  /** The page that the caller named, to look for WebMCP tools. */
  PAGE(Form.PAGE, Address.GUESSED, Refusal.UNKNOWN),
  /**
   * The same page, for the files that it points to. If it refuses us, it counts as pointing to
   * none.
   */
  PAGE_POINTERS(Form.PAGE, Address.GUESSED, Refusal.NO),
  FRAME(Form.FRAME, Address.GIVEN, Refusal.UNKNOWN),

  LLMS_TXT(Form.LLMS_TXT, Address.GUESSED, Refusal.UNKNOWN),
  /** The file that the page names with {@code rel=describedby}. */
  NAMED_LLMS_TXT(Form.LLMS_TXT, Address.GIVEN, Refusal.UNKNOWN),
  /** A second place for the file. Many servers refuse every path that starts with a dot. */
  OTHER_LLMS_TXT(Form.LLMS_TXT, Address.GUESSED, Refusal.NO),
  NESTED_INDEX(Form.INDEX, Address.GIVEN, Refusal.UNKNOWN),
  /**
   * The llms-full.txt. One that refuses automated readers is not worth a link, so it counts as
   * absent.
   */
  FULL_FILE(Form.LINK, Address.GIVEN, Refusal.NO),

  LINK(Form.LINK, Address.GIVEN, Refusal.UNKNOWN),
  LINK_AS_BROWSER(Form.LINK_AS_BROWSER, Address.GIVEN, Refusal.UNKNOWN),
  /** A link to a host that only the proxy can look up, of whose answer nothing may be kept. */
  PROXY_ONLY_LINK(Form.UNKEPT_LINK, Address.GIVEN, Refusal.UNKNOWN),
  /** A page that is read again, to its end: for a fragment, or for its text. */
  WHOLE_PAGE(Form.WHOLE_PAGE, Address.GIVEN, Refusal.UNKNOWN),
  /**
   * A probe of an API endpoint. A file server refuses every POST and OPTIONS, so only a 401
   * suggests an endpoint.
   */
  ENDPOINT(Form.PROBE, Address.GIVEN, Refusal.NO_UNLESS_LOGIN),
  /**
   * A control request: a made-up URL whose response is compared with a link's, to detect soft 404s.
   */
  CONTROL(Form.LINK, Address.GIVEN, Refusal.UNKNOWN),

  /** The HTML page of a Markdown file, or the front page for its words. */
  PAGE_TO_COMPARE(Form.LINK, Address.GIVEN, Refusal.NO),
  /** An address at which a page's Markdown may be. */
  MARKDOWN_TWIN(Form.LINK, Address.GIVEN, Refusal.NO_IF_MISSING_FILES_ARE_REFUSED),
  MARKDOWN_PREFERRED(Form.MARKDOWN_OR_HTML, Address.GIVEN, Refusal.UNKNOWN),
  MARKDOWN_ALTERNATE(Form.MARKDOWN_OR_HTML, Address.GIVEN, Refusal.UNKNOWN),

  /** By RFC 9309, 2.3.1.3, a 4xx means that there is none. */
  ROBOTS(Form.ROBOTS, Address.GIVEN, Refusal.NO_UNLESS_CHALLENGE),
  SITEMAP(Form.SITEMAP, Address.GIVEN, Refusal.NO_IF_MISSING_FILES_ARE_REFUSED),

  /** The usual place of a card, a catalog or an index of skills. */
  WELL_KNOWN(Form.OTHER, Address.GUESSED, Refusal.NO_IF_MISSING_FILES_ARE_REFUSED),
  /** Anything else that the site names: a script, a card, a skill, an endpoint. */
  NAMED(Form.OTHER, Address.GIVEN, Refusal.UNKNOWN);

  /** Where the address came from. */
  enum Address {
    /**
     * The site gave it. Any failure that every visitor would meet, such as an unknown host, is a
     * no.
     */
    GIVEN,
    /**
     * We guessed it. Only a 404 or 410 is a no, since a site that is down may still have the file.
     */
    GUESSED
  }

  /** How to read a refusal that a retry would not change, such as a 403, a login or a 501. */
  enum Refusal {
    UNKNOWN,
    NO,
    NO_UNLESS_CHALLENGE,
    NO_UNLESS_LOGIN,
    /** A storage bucket answers 403 for every missing file. A control request detects that. */
    NO_IF_MISSING_FILES_ARE_REFUSED
  }

  /** What the crawl keeps of an answer. */
  enum Kept {
    SUMMARY,
    BODY,
    /** The answer and its whole page, which a resumed check does not inherit. */
    PAGE,
    /** The caller gets all, and the crawl keeps nothing. */
    NOTHING
  }

  /**
   * The Accept header, the size limit, and what is kept. Purposes with the same form share cached
   * responses.
   */
  enum Form {
    PAGE("text/html, */*;q=0.8", Limits.PAGE_BYTES, Kept.PAGE),
    FRAME("*/*", Limits.LINK_BYTES, Kept.PAGE),
    LLMS_TXT("*/*", Limits.FILE_BYTES, Kept.BODY),
    INDEX("*/*", Limits.FILE_BYTES, Kept.BODY),
    ROBOTS("*/*", Limits.ROBOTS_BYTES, Kept.BODY),
    SITEMAP("*/*", Limits.SITEMAP_BYTES, Kept.BODY),
    PROBE("*/*", Limits.GLIMPSE_BYTES, Kept.BODY),
    LINK("*/*", Limits.LINK_BYTES, Kept.SUMMARY),
    LINK_AS_BROWSER("text/html, */*;q=0.8", Limits.LINK_BYTES, Kept.SUMMARY),
    MARKDOWN_OR_HTML(FetchTool.CLAUDE_CODE.accept, Limits.LINK_BYTES, Kept.SUMMARY),
    UNKEPT_LINK("*/*", Limits.LINK_BYTES, Kept.NOTHING),
    WHOLE_PAGE("*/*", Limits.FILE_BYTES, Kept.NOTHING),
    OTHER("*/*", Limits.INDEX_BYTES, Kept.NOTHING);

    final String accept;
    final int bytes;
    final Kept kept;

    Form(String accept, int bytes, Kept kept) {
      this.accept = accept;
      this.bytes = bytes;
      this.kept = kept;
    }

    /** Whether a stub that forwards with {@code <meta refresh>} counts as a redirect. */
    boolean followsStubs() {
      return kept == Kept.SUMMARY || this == INDEX || this == UNKEPT_LINK;
    }
  }

  final Form form;
  final Address address;
  final Refusal refusal;

  Purpose(Form form, Address address, Refusal refusal) {
    this.form = form;
    this.address = address;
    this.refusal = refusal;
  }

  public Request request(HttpUrl url) {
    Request request = Request.get(url, form.bytes).header("Accept", form.accept);
    return this == LINK
        ? request.usedFor(Request.Use.BULK)
        : form == Form.LLMS_TXT ? request.within(Limits.FILE_TIME) : request;
  }
}

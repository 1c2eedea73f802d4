package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.Map;
import java.util.Set;
import llmstxt.validator.internal.evidence.LinkVerdict;
import okhttp3.HttpUrl;

/**
 * One mistake that several links share, confirmed by trying the correction on a few.
 *
 * @param links the targets that have the mistake
 * @param tried those whose corrected address was seen to work, with what was seen there
 */
public record Correction(Mistake mistake, Set<HttpUrl> links, Map<HttpUrl, LinkVerdict.Ok> tried) {
  /** The mistakes that generators make. */
  public enum Mistake {
    BASE_PATH,
    BASE_PATH_TWICE,
    EXTRA_SEGMENT,
    SUFFIX_DOUBLED,
    ENDS_IN_HTML_MD,
    ENDS_IN_INDEX_MD,
    TWINS_NOT_BUILT,
    OTHER_HOST,
    SUFFIX_AFTER_FRAGMENT,
    // These occur only in the links inside pages.
    SUFFIX_MISSING,
    RELATIVE_TO_PAGE,
    RELATIVE_TO_ROOT,
    RELATIVE_TO_DIRECTORY,
    FOLDER_MISSING
  }
}

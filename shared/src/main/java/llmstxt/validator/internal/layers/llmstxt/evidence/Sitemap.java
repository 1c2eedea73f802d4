package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import llmstxt.validator.report.Status;
import okhttp3.HttpUrl;

/**
 * The pages that a site lists.
 *
 * @param status present, absent or unknown
 */
public record Sitemap(Status status, List<HttpUrl> pages) {}

package llmstxt.validator.internal.check;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Set;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.LinkMode;
import llmstxt.validator.report.Layer;
import org.jspecify.annotations.Nullable;

/**
 * The options that decide which requests are sent. With the target, it is the cache key. {@link
 * View} is the other half of the options.
 *
 * @param layers in their usual order
 * @param encoding that of an llms.txt that is not Unicode, if its owner names one
 * @param excluded globs for the pages that are no content of the site
 */
public record Plan(
    LinkMode links,
    BrowserMode browser,
    Set<Layer> layers,
    @Nullable Charset encoding,
    List<String> excluded) {}

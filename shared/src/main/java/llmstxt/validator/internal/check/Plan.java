package llmstxt.validator.internal.check;

import java.nio.charset.Charset;
import java.util.Set;
import llmstxt.validator.BrowserMode;
import llmstxt.validator.LinkMode;
import llmstxt.validator.report.Layer;
import org.jspecify.annotations.Nullable;

/**
 * What a caller wants asked of a site. Two checks with one plan send the same requests, so one may
 * answer for the other. {@link View} is the other half of the options.
 *
 * @param layers in their usual order
 * @param encoding that of an llms.txt that is not Unicode, if its owner names one
 */
public record Plan(
    LinkMode links, BrowserMode browser, Set<Layer> layers, @Nullable Charset encoding) {}

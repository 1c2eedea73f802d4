/** Sends and caches the requests of all layers, and classifies each response. */
@NullMarked
package llmstxt.validator.internal.crawl;

import org.jspecify.annotations.NullMarked;

/** Asks a site for all layers, each address once, and tells what each answer means. */
@NullMarked
package llmstxt.validator.internal.crawl;

import org.jspecify.annotations.NullMarked;

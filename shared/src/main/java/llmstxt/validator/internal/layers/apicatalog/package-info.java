/** Whether a site's API catalog leads to descriptions that can be read. */
@NullMarked
package llmstxt.validator.internal.layers.apicatalog;

import org.jspecify.annotations.NullMarked;

/** The llms.txt layer, which alone has a score. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt;

import org.jspecify.annotations.NullMarked;

/** The A2A layer. */
@NullMarked
package llmstxt.validator.internal.layers.a2a;

import org.jspecify.annotations.NullMarked;

/** The layers, one package each, and the one list of them. */
@NullMarked
package llmstxt.validator.internal.layers;

import org.jspecify.annotations.NullMarked;

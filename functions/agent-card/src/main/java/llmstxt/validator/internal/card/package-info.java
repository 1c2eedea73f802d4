/** Internal: the handler of the A2A card. */
@NullMarked
package llmstxt.validator.internal.card;

import org.jspecify.annotations.NullMarked;

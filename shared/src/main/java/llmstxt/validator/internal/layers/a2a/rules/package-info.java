/** Internal: rules about another site's A2A card and endpoints. None of them changes the score. */
@NullMarked
package llmstxt.validator.internal.layers.a2a.rules;

import org.jspecify.annotations.NullMarked;

/** Internal: rules about where the links lead, and what an agent gets there. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.rules.links;

import org.jspecify.annotations.NullMarked;

/** The rules for an llms.txt. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.rules;

import org.jspecify.annotations.NullMarked;

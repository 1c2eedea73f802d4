/** Turns the rule results for an llms.txt into its status, its score and its corrected file. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.judge;

import org.jspecify.annotations.NullMarked;

/** Finds an llms.txt, and follows it as an agent would. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.gather;

import org.jspecify.annotations.NullMarked;

/** What was seen of an llms.txt and of what it leads to. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.evidence;

import org.jspecify.annotations.NullMarked;

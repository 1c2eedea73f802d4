/** Internal: every limit of a validation, once, and its deadline. */
@NullMarked
package llmstxt.validator.internal.limits;

import org.jspecify.annotations.NullMarked;

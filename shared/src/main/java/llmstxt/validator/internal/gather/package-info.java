/** Asks a site for every layer at once. */
@NullMarked
package llmstxt.validator.internal.gather;

import org.jspecify.annotations.NullMarked;

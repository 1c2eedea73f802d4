/** Turns an answer's bytes into a {@link Page}. Nothing here sends a request. */
@NullMarked
package llmstxt.validator.internal.page;

import org.jspecify.annotations.NullMarked;

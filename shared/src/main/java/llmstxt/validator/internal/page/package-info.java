/** Turns an answer's bytes into a {@link Page}. Nothing here asks a site. */
@NullMarked
package llmstxt.validator.internal.page;

import org.jspecify.annotations.NullMarked;

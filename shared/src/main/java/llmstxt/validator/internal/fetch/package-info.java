/** Internal: the only code that connects to a site. It is guarded, budgeted and polite. */
@NullMarked
package llmstxt.validator.internal.fetch;

import org.jspecify.annotations.NullMarked;

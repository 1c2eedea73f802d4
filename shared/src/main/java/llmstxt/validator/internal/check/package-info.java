/** What every layer is given, and what it gives back. */
@NullMarked
package llmstxt.validator.internal.check;

import org.jspecify.annotations.NullMarked;

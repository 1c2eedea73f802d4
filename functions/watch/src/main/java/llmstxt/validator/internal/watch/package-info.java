/** Checks watched sites daily, and tells what changed. */
@NullMarked
package llmstxt.validator.internal.watch;

import org.jspecify.annotations.NullMarked;

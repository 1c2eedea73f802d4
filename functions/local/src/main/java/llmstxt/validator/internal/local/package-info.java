/** Internal: the command line. Its commands and flags are API; these classes are not. */
@NullMarked
package llmstxt.validator.internal.local;

import org.jspecify.annotations.NullMarked;

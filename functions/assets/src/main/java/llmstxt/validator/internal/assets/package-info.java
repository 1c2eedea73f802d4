/** Internal: the files of static/, as both the deploy and {@code serve} publish them. */
@NullMarked
package llmstxt.validator.internal.assets;

import org.jspecify.annotations.NullMarked;

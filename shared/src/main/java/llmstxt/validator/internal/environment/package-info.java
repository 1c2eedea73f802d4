/** What a validator runs in. */
@NullMarked
package llmstxt.validator.internal.environment;

import org.jspecify.annotations.NullMarked;

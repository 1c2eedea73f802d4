/** Internal: the handler of the HTTP API. */
@NullMarked
package llmstxt.validator.internal.validate;

import org.jspecify.annotations.NullMarked;

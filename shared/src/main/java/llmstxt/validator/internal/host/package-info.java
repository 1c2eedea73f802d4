/** Internal: what the program that hosts a validator supplies. */
@NullMarked
package llmstxt.validator.internal.host;

import org.jspecify.annotations.NullMarked;

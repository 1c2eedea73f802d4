/** Internal: the small interface to a key-value store, and the report cache on top of it. */
@NullMarked
package llmstxt.validator.internal.store;

import org.jspecify.annotations.NullMarked;

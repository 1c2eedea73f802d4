/** Internal: what gathering saw, as immutable values. Rules read these and nothing else. */
@NullMarked
package llmstxt.validator.internal.evidence;

import org.jspecify.annotations.NullMarked;

/** Internal: the validator as the handlers use it, with limits on callers, hosts and crawls. */
@NullMarked
package llmstxt.validator.internal.service;

import org.jspecify.annotations.NullMarked;

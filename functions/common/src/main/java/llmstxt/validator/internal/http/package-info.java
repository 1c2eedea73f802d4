/** Internal: API Gateway's events and answers, JSON-RPC's envelope, and what every handler does. */
@NullMarked
package llmstxt.validator.internal.http;

import org.jspecify.annotations.NullMarked;

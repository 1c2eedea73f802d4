/** Internal: this service as an A2A agent, in versions 0.3 and 1.0, over JSON-RPC. */
@NullMarked
package llmstxt.validator.internal.a2a;

import org.jspecify.annotations.NullMarked;

/** The WebMCP layer. */
@NullMarked
package llmstxt.validator.internal.layers.webmcp;

import org.jspecify.annotations.NullMarked;

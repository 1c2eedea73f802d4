/** Decides the WebMCP layer's status. */
@NullMarked
package llmstxt.validator.internal.layers.webmcp.judge;

import org.jspecify.annotations.NullMarked;

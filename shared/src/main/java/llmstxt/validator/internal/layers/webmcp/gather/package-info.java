/** Internal: reads a page for WebMCP, and has a real browser confirm it. No tool is ever run. */
@NullMarked
package llmstxt.validator.internal.layers.webmcp.gather;

import org.jspecify.annotations.NullMarked;

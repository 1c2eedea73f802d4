/** Whether a site's MCP servers answer. */
@NullMarked
package llmstxt.validator.internal.layers.mcp;

import org.jspecify.annotations.NullMarked;

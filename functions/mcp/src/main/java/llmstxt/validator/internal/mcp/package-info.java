/** Internal: this service as an MCP server, over stateless Streamable HTTP. */
@NullMarked
package llmstxt.validator.internal.mcp;

import org.jspecify.annotations.NullMarked;

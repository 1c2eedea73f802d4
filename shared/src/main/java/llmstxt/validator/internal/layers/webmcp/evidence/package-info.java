/** What was seen of a page's WebMCP tools. */
@NullMarked
package llmstxt.validator.internal.layers.webmcp.evidence;

import org.jspecify.annotations.NullMarked;

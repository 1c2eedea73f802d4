/** Internal: rules about another site's WebMCP tools. None of them changes the score. */
@NullMarked
package llmstxt.validator.internal.layers.webmcp.rules;

import org.jspecify.annotations.NullMarked;

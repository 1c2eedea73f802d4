/** Internal: rules about another site's WebMCP tools. None of them changes the score. */
@NullMarked
package llmstxt.validator.internal.rules.webmcp;

import org.jspecify.annotations.NullMarked;

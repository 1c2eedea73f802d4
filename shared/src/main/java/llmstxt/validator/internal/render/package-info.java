/** Internal: a report as Markdown, SARIF, terminal text, or a short answer for an agent. */
@NullMarked
package llmstxt.validator.internal.render;

import org.jspecify.annotations.NullMarked;

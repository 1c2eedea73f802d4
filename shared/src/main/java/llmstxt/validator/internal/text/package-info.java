/** Internal: the one place where a stranger's text is made short and inert. */
@NullMarked
package llmstxt.validator.internal.text;

import org.jspecify.annotations.NullMarked;

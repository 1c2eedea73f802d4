/** Internal: rules about whether the file is there, and how it is served. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.rules.file;

import org.jspecify.annotations.NullMarked;

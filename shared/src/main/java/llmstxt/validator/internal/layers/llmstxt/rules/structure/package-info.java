/** Internal: rules about the file's text: the specification's grammar, then its usefulness. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.rules.structure;

import org.jspecify.annotations.NullMarked;

/** Rules about how much of the site the file leads to. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.rules.reach;

import org.jspecify.annotations.NullMarked;

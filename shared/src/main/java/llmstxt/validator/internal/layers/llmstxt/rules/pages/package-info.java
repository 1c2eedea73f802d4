/** Rules about what an agent finds inside the linked pages. */
@NullMarked
package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import org.jspecify.annotations.NullMarked;

/** Internal: real Chromium, with every connection behind the address guard. */
@NullMarked
package llmstxt.validator.internal.browser;

import org.jspecify.annotations.NullMarked;

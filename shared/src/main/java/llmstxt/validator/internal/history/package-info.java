/**
 * Compares two reports of one site. It is the one place that says what is new and what is mended.
 */
@NullMarked
package llmstxt.validator.internal.history;

import org.jspecify.annotations.NullMarked;

/** Combines the layers' results into a report. */
@NullMarked
package llmstxt.validator.internal.judge;

import org.jspecify.annotations.NullMarked;

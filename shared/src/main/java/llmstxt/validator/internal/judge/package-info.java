/** Puts the layers' judgements together as a report. */
@NullMarked
package llmstxt.validator.internal.judge;

import org.jspecify.annotations.NullMarked;

/** Internal: runs the rules on evidence, scores, groups and fixes, and builds the report. */
@NullMarked
package llmstxt.validator.internal.judge;

import org.jspecify.annotations.NullMarked;

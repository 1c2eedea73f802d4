/** Internal: what a rule is. Rules are pure functions of evidence, and know nothing of points. */
@NullMarked
package llmstxt.validator.internal.rules;

import org.jspecify.annotations.NullMarked;

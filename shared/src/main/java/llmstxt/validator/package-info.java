/**
 * API: {@link llmstxt.validator.Validator} and what it takes. With {@code
 * llmstxt.validator.report}, this is all of the Java API. Everything under {@code
 * llmstxt.validator.internal} may change.
 */
@NullMarked
package llmstxt.validator;

import org.jspecify.annotations.NullMarked;

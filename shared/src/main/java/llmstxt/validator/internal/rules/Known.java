package llmstxt.validator.internal.rules;

import java.util.function.Predicate;
import llmstxt.validator.report.LlmsTxt;
import org.jspecify.annotations.Nullable;

/**
 * What a baseline records of one site.
 *
 * @param holds says whether it has a fault with this fingerprint
 * @param gets what agents got then; null if that is not recorded
 */
public record Known(Predicate<String> holds, LlmsTxt.@Nullable Gets gets) {}

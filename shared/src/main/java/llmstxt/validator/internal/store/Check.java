package llmstxt.validator.internal.store;

import java.time.Instant;
import llmstxt.validator.internal.evidence.Evidence;
import org.jspecify.annotations.Nullable;

/**
 * What one check saw, and when.
 *
 * @param report the id of its kept report, if it has one
 */
public record Check(Evidence evidence, Instant time, @Nullable String report) {}

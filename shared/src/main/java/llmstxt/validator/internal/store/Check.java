package llmstxt.validator.internal.store;

import java.time.Instant;
import llmstxt.validator.internal.evidence.Evidence;

/** What one check saw, and when. */
public record Check(Evidence evidence, Instant time) {}

/**
 * Internal: finds another site's A2A card, and tries its endpoints without setting anything off.
 */
@NullMarked
package llmstxt.validator.internal.gather.agent;

import org.jspecify.annotations.NullMarked;

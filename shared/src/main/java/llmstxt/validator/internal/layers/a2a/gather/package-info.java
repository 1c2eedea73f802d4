/** Internal: finds another site's A2A card, and tries its endpoints without side effects. */
@NullMarked
package llmstxt.validator.internal.layers.a2a.gather;

import org.jspecify.annotations.NullMarked;

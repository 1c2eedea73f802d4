/** What was seen of a site's A2A agent. */
@NullMarked
package llmstxt.validator.internal.layers.a2a.evidence;

import org.jspecify.annotations.NullMarked;

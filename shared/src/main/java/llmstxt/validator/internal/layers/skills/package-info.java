/** Whether a site's Agent Skills can be installed. */
@NullMarked
package llmstxt.validator.internal.layers.skills;

import org.jspecify.annotations.NullMarked;

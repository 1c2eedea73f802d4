/** Decides the A2A layer's status. */
@NullMarked
package llmstxt.validator.internal.layers.a2a.judge;

import org.jspecify.annotations.NullMarked;

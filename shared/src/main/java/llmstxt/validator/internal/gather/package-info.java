/** Internal: asks a site, and turns its answers into evidence. It judges nothing but links. */
@NullMarked
package llmstxt.validator.internal.gather;

import org.jspecify.annotations.NullMarked;

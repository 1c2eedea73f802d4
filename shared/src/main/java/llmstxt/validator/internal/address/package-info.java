/** Internal: URLs and IP addresses as values. Nothing here touches the network. */
@NullMarked
package llmstxt.validator.internal.address;

import org.jspecify.annotations.NullMarked;

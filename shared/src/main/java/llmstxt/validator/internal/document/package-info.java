/**
 * Internal: from an llms.txt's bytes to its title, sections and links, with their places. No I/O.
 */
@NullMarked
package llmstxt.validator.internal.document;

import org.jspecify.annotations.NullMarked;

/**
 * API: the report, field for field as the HTTP API returns it.
 *
 * <p>The records are made to be read. Their accessors are stable; their constructors are internal,
 * since a release may add components. A null component is left out of the JSON.
 */
@NullMarked
package llmstxt.validator.report;

import org.jspecify.annotations.NullMarked;

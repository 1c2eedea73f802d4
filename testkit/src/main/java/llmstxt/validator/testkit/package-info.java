/** Internal, and for tests alone: loopback sites, and the outside programs that some tests need. */
@NullMarked
package llmstxt.validator.testkit;

import org.jspecify.annotations.NullMarked;

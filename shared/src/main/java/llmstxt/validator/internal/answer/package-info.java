/** Internal: tells what a site's answer really is: a page, a challenge, a login, a "not found". */
@NullMarked
package llmstxt.validator.internal.answer;

import org.jspecify.annotations.NullMarked;

/** Internal: the deployed functions' use of AWS: DynamoDB, the browser function and SnapStart. */
@NullMarked
package llmstxt.validator.internal.aws;

import org.jspecify.annotations.NullMarked;

/** Internal: publishes static/ in the bucket, as a CloudFormation custom resource. */
@NullMarked
package llmstxt.validator.internal.site;

import org.jspecify.annotations.NullMarked;

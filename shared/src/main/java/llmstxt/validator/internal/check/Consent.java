package llmstxt.validator.internal.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * The owner's permission to run the site's tools and its agent. Only the command line creates one.
 * It is not among the options, so no request to the service can grant it.
 *
 * @param tools those to run though they are not marked read-only, each with its input; a missing
 *     node where the input is to be made from the schema
 * @param message what to send the agent; "" for an example from its card
 */
public record Consent(Map<String, JsonNode> tools, String message) {}

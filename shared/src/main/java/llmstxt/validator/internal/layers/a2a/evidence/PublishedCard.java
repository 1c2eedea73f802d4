package llmstxt.validator.internal.layers.a2a.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.text.ContentType;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What stands at one of a card's paths, and what its endpoints answered.
 *
 * @param currentPath whether it stands at the path that clients ask today
 * @param card null if it is not a JSON object
 * @param probes the endpoints that were tried, in the card's order
 */
public record PublishedCard(
    HttpUrl url,
    Outcome<HttpUrl> currentPath,
    ContentType type,
    @Nullable AgentCard card,
    List<Probe> probes) {}

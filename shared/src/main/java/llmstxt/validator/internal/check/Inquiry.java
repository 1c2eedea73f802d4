package llmstxt.validator.internal.check;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import llmstxt.validator.Options;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.answer.AiCatalog;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.report.Step;
import org.jspecify.annotations.Nullable;

/**
 * What every layer's gatherer starts from.
 *
 * @param page the page that was named, which is asked once for all layers
 * @param catalog the site's AI catalog, which is read once, if any layer wants it
 * @param consent null unless the site's owner wants its tools and its agent run
 * @param resumed the check that this one goes on from, if any
 * @param earlier what was tried before this target, such as the same address over https
 */
public record Inquiry(
    Target target,
    Options options,
    Fetcher fetcher,
    CompletableFuture<Reading> page,
    Supplier<AiCatalog> catalog,
    Browser browser,
    @Nullable Consent consent,
    Instant now,
    @Nullable Evidence resumed,
    List<Step> earlier) {}

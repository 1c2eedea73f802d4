package llmstxt.validator.internal.evidence;

import java.util.List;
import llmstxt.validator.internal.layers.a2a.evidence.A2aEvidence;
import llmstxt.validator.internal.layers.webmcp.evidence.WebMcpPage;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * All that one validation saw.
 *
 * @param url what the caller asked about; null for a draft without a URL
 * @param steps the requests that looked for the file
 * @param outOfTime whether the deadline came before gathering was done
 */
public record Evidence(
    @Nullable HttpUrl url,
    FileEvidence file,
    List<Step> steps,
    @Nullable WebMcpPage tools,
    @Nullable A2aEvidence agent,
    boolean outOfTime) {}

package llmstxt.validator.report;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The third layer. No message is sent, unless the owner asks for that on the command line.
 *
 * @param reason a stable name for the cause of any status but {@code present}
 * @param summary the status in a sentence
 * @param remedy what to do about any status but {@code present}
 * @param versions the protocol versions that the card claims
 * @param endpoint the address that answered in A2A
 */
public record A2a(
    Status status,
    @Nullable String reason,
    String summary,
    @Nullable String remedy,
    @Nullable String cardUrl,
    @Nullable String name,
    @Nullable List<String> versions,
    @Nullable String endpoint,
    @Nullable List<String> skills,
    List<Step> evidence,
    @Nullable List<Trial> trials)
    implements LayerReport {}

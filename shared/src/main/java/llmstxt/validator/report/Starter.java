package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A first llms.txt for a site, made of the site's own words.
 *
 * @param text the file; null when there is too little to go on
 * @param files where an agent's first read would cut {@code text}, the same links as a short main
 *     file, which is first, and an index for each part
 * @param reason a stable name for why there is no text
 * @param pages how many pages the file lists
 * @param message what was done, and what is left for the owner
 */
public record Starter(
    String url,
    @Nullable String text,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) List<File> files,
    @Nullable String reason,
    int pages,
    String message) {
  /** {@code path} starts from the main file's directory. */
  public record File(String path, String text) {}
}

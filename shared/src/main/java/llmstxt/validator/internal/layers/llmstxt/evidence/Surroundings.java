package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import llmstxt.validator.internal.evidence.NoFile;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was seen around an llms.txt.
 *
 * @param robots null if there is no robots.txt, or it could not be read
 * @param full the llms-full.txt beside the file
 * @param deadPointer why the file that the page names with {@code rel=describedby} is none
 * @param nested the further indexes that this file links to
 * @param nestedLeft how many more, at any depth, were not read
 * @param sitemap null if it was not looked for
 */
public record Surroundings(
    @Nullable Robots robots,
    @Nullable HttpUrl full,
    @Nullable NoFile deadPointer,
    List<Correction> corrections,
    List<MarkdownTrial> markdown,
    List<Listing> nested,
    int nestedLeft,
    @Nullable Sitemap sitemap) {
  public static final Surroundings NONE = ofIndex(List.of());

  /** For a nested index, of which only the links are followed. */
  public static Surroundings ofIndex(List<Listing> nested) {
    return new Surroundings(null, null, null, List.of(), List.of(), nested, 0, null);
  }
}

package llmstxt.validator.internal.layers.llmstxt.evidence;

import java.util.List;
import java.util.Optional;
import llmstxt.validator.internal.evidence.MarkdownTrial;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.evidence.Robots;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * What was seen around an llms.txt. What is null was not looked for.
 *
 * @param full the llms-full.txt beside the file
 * @param corrections for each mistake that links seem to share, whether correcting it works
 * @param nested the further indexes that this file links to, and that were asked
 * @param nestedLeft how many more, at any depth, were not read
 * @param sitemap how many pages it lists below the file
 * @param front the words of the front page, which are asked for only where the summary is missing
 */
public record SiteFacts(
    @Nullable Outcome<Robots> robots,
    @Nullable Outcome<HttpUrl> full,
    List<Outcome<Correction>> corrections,
    List<MarkdownTrial> markdown,
    Pages pages,
    List<Outcome<LlmsFile>> nested,
    int nestedLeft,
    @Nullable Outcome<Integer> sitemap,
    @Nullable Coverage coverage,
    @Nullable Outcome<PageWords> front) {

  public static final SiteFacts NONE = ofIndex(List.of());

  /** For a nested index, of which only the links are followed. */
  public static SiteFacts ofIndex(List<Outcome<LlmsFile>> nested) {
    return new SiteFacts(null, null, List.of(), List.of(), Pages.NONE, nested, 0, null, null, null);
  }

  /** For a nested index, with what was seen of the site that it shares with the top file. */
  public SiteFacts within(SiteFacts top) {
    return new SiteFacts(
        top.robots, null, top.corrections, top.markdown, Pages.NONE, nested, 0, null, null, null);
  }

  public Optional<Robots> robotsRead() {
    return Optional.ofNullable(robots).flatMap(Outcome::seen);
  }

  public Optional<HttpUrl> fullSeen() {
    return Optional.ofNullable(full).flatMap(Outcome::seen);
  }

  public List<Correction> correctionsThatWork() {
    return corrections.stream().flatMap(correction -> correction.seen().stream()).toList();
  }

  public List<LlmsFile> nestedRead() {
    return nested.stream().flatMap(index -> index.seen().stream()).toList();
  }

  /** Whether any page that was tried could be had as Markdown. */
  public boolean servesMarkdown() {
    return markdown.stream().anyMatch(trial -> !trial.waysThatWork().isEmpty());
  }
}

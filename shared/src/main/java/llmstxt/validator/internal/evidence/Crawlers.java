package llmstxt.validator.internal.evidence;

import java.util.List;
import java.util.stream.Stream;

/** The AI crawlers that robots.txt may name, by what each fetches a page for. */
public enum Crawlers {
  /** They fetch a page because a user asked. */
  USER("ChatGPT-User", "Claude-User", "Perplexity-User", "MistralAI-User", "DuckAssistBot"),
  /** They build the index that an assistant's answers cite. */
  SEARCH("OAI-SearchBot", "Claude-SearchBot", "PerplexityBot"),
  /** They collect text to train models. To refuse them keeps out no agent that works for a user. */
  TRAINING("GPTBot", "ClaudeBot", "CCBot", "Google-Extended", "Applebot-Extended");

  private final String names;

  Crawlers(String... names) {
    this.names = String.join(" ", names);
  }

  public List<String> names() {
    return List.of(names.split(" "));
  }

  /** The user and search crawlers, which an llms.txt is written for. */
  public static List<String> readers() {
    return Stream.of(USER, SEARCH).flatMap(purpose -> purpose.names().stream()).toList();
  }
}

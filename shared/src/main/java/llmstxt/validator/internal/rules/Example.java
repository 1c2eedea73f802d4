package llmstxt.validator.internal.rules;

import java.util.List;

/**
 * A rule's fault and its cure, as what a small site serves. The rule reference shows both, and a
 * test runs both. Whatever an example leaves out is as on a sound site at {@link #SITE}, whose
 * llms.txt links to /guide.md and /api.md.
 *
 * @param given what the site serves in both cases
 */
public record Example(List<Reply> given, List<Reply> fault, List<Reply> cure, Setting setting) {
  public static final String SITE = "https://tide.example";

  /** How the example is checked. */
  public enum Setting {
    SITE,
    SITE_IN_A_BROWSER,
    /** In a browser, and with the tools and the agent run. */
    SITE_WITH_TRY,
    DRAFT_WITHOUT_URL,
    /** As a built folder, with no other host asked. */
    OFFLINE_FOLDER
  }

  public static Example of(Reply fault, Reply cure) {
    return new Example(List.of(), List.of(fault), List.of(cure), Setting.SITE);
  }

  /** Two whole files. */
  public static Example ofFile(String fault, String cure) {
    return of(Reply.file(fault), Reply.file(cure));
  }

  /** The lines of one section. */
  public static Example ofLinks(String fault, String cure) {
    return of(Reply.links(fault), Reply.links(cure));
  }

  /** Two front pages. */
  public static Example ofPage(String fault, String cure) {
    return of(Reply.html("/", fault), Reply.html("/", cure));
  }

  public Example given(Reply... replies) {
    return new Example(List.of(replies), fault, cure, setting);
  }

  public Example checkedAs(Setting other) {
    return new Example(given, fault, cure, other);
  }
}

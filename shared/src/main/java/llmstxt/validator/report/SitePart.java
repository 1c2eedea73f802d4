package llmstxt.validator.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The pages under one path, by what an agent gets of each.
 *
 * @param path "" for the smallest parts of a site that has very many
 * @param states how many pages are in each state. A dead link counts as one even if its page is
 *     gone, so the sum may be more than {@code pages}.
 * @param examples some of its pages, the worst first
 */
public record SitePart(String path, int pages, Map<State, Integer> states, List<Page> examples) {
  /** What an agent gets of a page, worst first. */
  public enum State {
    /** Its link is dead. */
    @JsonProperty("dead")
    DEAD,
    /** It is listed, and some of its text is lost, cut, garbled or forbidden to agents. */
    @JsonProperty("damaged")
    DAMAGED,
    @JsonProperty("out-of-reach")
    OUT_OF_REACH,
    /** It was not in the sample, or gave no clear answer. */
    @JsonProperty("unchecked")
    UNCHECKED,
    /** It is not listed. A listed page links to it, or a linked full file holds it. */
    @JsonProperty("linked")
    LINKED,
    @JsonProperty("whole")
    WHOLE
  }

  /** One page. */
  public record Page(String url, State state) {}

  public int count(State state) {
    return states.getOrDefault(state, 0);
  }

  /** Both parts as one, with no path. */
  public SitePart with(SitePart other) {
    Map<State, Integer> both = new EnumMap<>(states);
    other.states.forEach((state, count) -> both.merge(state, count, Integer::sum));
    return new SitePart("", pages + other.pages, both, examples);
  }
}

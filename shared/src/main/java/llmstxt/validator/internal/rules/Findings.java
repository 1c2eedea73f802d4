package llmstxt.validator.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.text.Message;

/** Collects what one rule finds. Templates and arguments are those of {@link Message}. */
public final class Findings {
  private final List<Occurrence> occurrences = new ArrayList<>();

  /** Something about the whole file or site. */
  public Occurrence add(String template, Object... arguments) {
    return add(new Occurrence(null, Message.of(template, arguments)));
  }

  public Occurrence add(Span span, String template, Object... arguments) {
    return add(new Occurrence(span, Message.of(template, arguments)));
  }

  /** Something about where a link leads. */
  public Occurrence add(Link link, String template, Object... arguments) {
    return add(link.target(), template, arguments).at(link.address());
  }

  private Occurrence add(Occurrence occurrence) {
    if (!isFull()) {
      occurrences.add(occurrence);
    }
    return occurrence;
  }

  /** Whether the limit of occurrences is reached, so that the rule can stop looking. */
  public boolean isFull() {
    return occurrences.size() >= Limits.OCCURRENCES;
  }

  public List<Occurrence> occurrences() {
    return Collections.unmodifiableList(occurrences);
  }
}

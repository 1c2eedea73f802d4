package llmstxt.validator.internal.rules;

import java.util.List;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.text.Message;
import org.jspecify.annotations.Nullable;

/** One place at which a rule applies. A rule adds what else it knows by chaining. */
public final class Occurrence {
  private final @Nullable Span span;
  private final Message message;
  private @Nullable Span identity;
  private @Nullable String url;
  private @Nullable String suggestion;
  private @Nullable Cause cause;
  private List<Edit> edits = List.of();
  private boolean isGuess;

  /**
   * What several occurrences have in common. They are reported as a finding of their own.
   *
   * @param message said once, in place of the first occurrence's message
   * @param remedy said in place of the rule's
   */
  public record Cause(String id, String message, String remedy) {}

  Occurrence(@Nullable Span span, Message message) {
    this.span = span;
    identity = span;
    this.message = message;
  }

  public Occurrence at(@Nullable Object address) {
    url = address == null ? null : address.toString();
    return this;
  }

  /** Takes the fingerprint from other text than that at its place. */
  public Occurrence identifiedBy(Span text) {
    identity = text;
    return this;
  }

  /** Edits whose intent is certain. They are applied together or not at all. */
  public Occurrence fix(List<Edit> safe) {
    edits = safe;
    return this;
  }

  public Occurrence fix(Edit safe) {
    return fix(List.of(safe));
  }

  /** A possible replacement. It is shown, and never applied. */
  public Occurrence suggest(@Nullable Object text) {
    suggestion = text == null ? null : text.toString();
    return this;
  }

  public Occurrence because(@Nullable Cause shared) {
    cause = shared;
    return this;
  }

  /** Marks what only a word list suggests. That is a tip and costs no points, whatever the rule. */
  public Occurrence guessed(boolean fromWords) {
    isGuess = fromWords;
    return this;
  }

  public boolean isGuess() {
    return isGuess;
  }

  public @Nullable Span span() {
    return span;
  }

  @Nullable Span identity() {
    return identity;
  }

  public Message message() {
    return message;
  }

  public @Nullable String url() {
    return url;
  }

  public @Nullable String suggestion() {
    return suggestion;
  }

  public @Nullable Cause cause() {
    return cause;
  }

  public List<Edit> edits() {
    return edits;
  }
}

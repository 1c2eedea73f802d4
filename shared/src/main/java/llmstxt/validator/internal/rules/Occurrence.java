package llmstxt.validator.internal.rules;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Severity;
import okhttp3.HttpUrl;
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
  private @Nullable Severity severity;
  private @Nullable Source source;
  private @Nullable HttpUrl file;
  private int line;
  private @Nullable String subject;
  private double weight = 1;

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

  /** Takes the fingerprint from other text than that at its place, or from none. */
  public Occurrence identifiedBy(@Nullable Span text) {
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
    return fromWords ? rated(Severity.INFO) : this;
  }

  /** Gives it another severity than its rule's. A tip costs no points. */
  public Occurrence rated(Severity other) {
    severity = other;
    return this;
  }

  /** How much of its rule's harm this does, from 0 to 1. The default is all of it. */
  public Occurrence weighing(double share) {
    weight = share;
    return this;
  }

  public double weight() {
    return weight;
  }

  /** Names the listed link whose page it harms, where that is not its own address. */
  public Occurrence harming(@Nullable HttpUrl link) {
    subject = link == null ? null : link.toString();
    return this;
  }

  /** The listed link whose page it harms. */
  public String subject() {
    return subject != null ? subject : String.valueOf(url);
  }

  Severity severity(About rule) {
    return requireNonNullElse(severity, rule.severity());
  }

  /** Places it on a line of a linked page. */
  public Occurrence inPage(HttpUrl page, int number) {
    file = page;
    line = number;
    return this;
  }

  /** Says that its span is in a nested index. */
  public void inIndex(HttpUrl index, Source text) {
    if (file == null) {
      file = index;
      source = text;
    }
  }

  /** The page or the nested index that it is in; null for the main file. */
  public @Nullable HttpUrl file() {
    return file;
  }

  /** The text of the nested index that it is in. */
  @Nullable Source source() {
    return source;
  }

  /** Its line in a linked page, or 0. */
  int line() {
    return line;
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

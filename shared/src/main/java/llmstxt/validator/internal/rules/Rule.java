package llmstxt.validator.internal.rules;

/** One check of one kind of evidence. */
public abstract class Rule<E> {
  private final About about;

  protected Rule(About about) {
    this.about = about;
  }

  public final About about() {
    return about;
  }

  public abstract void check(E evidence, Findings findings);
}

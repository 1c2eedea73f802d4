package llmstxt.validator.internal.rules;

import java.util.Set;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.SignalEvidence;

/**
 * A rule of an optional layer. It reports the faults of the evidence that have one of its reasons.
 */
public final class SignalRule extends Rule<SignalEvidence> {
  private final Set<Reason> reasons;

  public SignalRule(About about, Reason... reasons) {
    super(about);
    this.reasons = Set.of(reasons);
  }

  public boolean covers(Reason reason) {
    return reasons.contains(reason);
  }

  @Override
  public void check(SignalEvidence evidence, Findings findings) {
    evidence
        .faults()
        .filter(fault -> covers(fault.reason()))
        .forEach(fault -> findings.add("{}", fault.sentence()).at(fault.url()));
  }
}

package llmstxt.validator.internal.layers.llmstxt.judge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.document.Decoder;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.rules.LlmsTxtRules;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Ignored;
import llmstxt.validator.internal.rules.Patch;
import llmstxt.validator.internal.rules.RuleResult;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rules' safe edits until none is left. Each round is parsed and judged again, and kept
 * only if it loses no link and no point. So the result cannot be fixed any further.
 */
final class Fixer {
  private final Ignored ignored;
  private final Deadline deadline;

  /** The corrected text, or why there is none. */
  record Result(@Nullable LlmsFile fixed, List<String> rules, @Nullable String omitted) {}

  private record State(LlmsFile file, List<RuleResult> results, int score) {
    State(LlmsFile file, List<RuleResult> results) {
      this(file, results, new Points(results, List.of(file)).score());
    }

    List<RuleResult> fixable() {
      return results.stream()
          .filter(
              result ->
                  result.occurrences().stream()
                      .anyMatch(occurrence -> !occurrence.edits().isEmpty()))
          .toList();
    }
  }

  Fixer(Ignored ignored, Deadline deadline) {
    this.ignored = ignored;
    this.deadline = deadline;
  }

  /** Null if there is nothing to correct: no edit that holds, and no encoding to convert. */
  @Nullable Result fix(LlmsFile file, List<RuleResult> results) {
    State state = new State(file, results);
    Set<String> applied = new LinkedHashSet<>();
    if (file.source().namedBy() == Source.NamedBy.OWNER) {
      state = judge(file.with(file.source().inUtf8()));
      applied.add("not-utf-8");
    } else if (state.fixable().isEmpty() && file.source().isCertain()) {
      return null;
    }
    String obstacle = obstacle(file);
    if (obstacle != null) {
      return new Result(null, List.of(), obstacle);
    }
    for (int round = 0; round < Limits.FIX_ROUNDS; round++) {
      State next = round(state, applied);
      if (deadline.hasPassed()) {
        return new Result(null, List.of(), "Time ran out before the edits were done.");
      }
      if (next == null) {
        return applied.isEmpty() ? null : new Result(state.file(), List.copyOf(applied), null);
      }
      state = next;
    }
    return new Result(null, List.of(), "The edits did not settle.");
  }

  /** Why no rewritten copy of the file can be given, or null. */
  static @Nullable String obstacle(LlmsFile file) {
    Source source = file.source();
    if (!source.isCertain()) {
      return (source.namedBy() == Source.NamedBy.SERVER
              ? "The file is not UTF-8, and the encoding in its server's header may be a mere"
                  + " default,"
              : "The file has bytes that are not Unicode, and does not say which encoding they are"
                  + " in,")
          + " so a copy could garble it. Save it as UTF-8, or name its encoding with --encoding on"
          + " the command line.";
    }
    if (file.isCut() || file.source().size() > Limits.FIXED_BYTES) {
      return "The file is too large or too complex to return a corrected copy.";
    }
    return null;
  }

  /**
   * Applies all rules' edits at once, which nearly always passes {@link #holds}. Otherwise applies
   * those of the first rule that passes alone.
   */
  private @Nullable State round(State state, Set<String> applied) {
    List<RuleResult> fixable = state.fixable();
    List<List<RuleResult>> attempts =
        new ArrayList<>(fixable.size() > 1 ? List.of(fixable) : List.of());
    fixable.forEach(result -> attempts.add(List.of(result)));
    for (int i = 0; i < attempts.size() && !deadline.hasPassed(); i++) {
      Patch patch = new Patch(attempts.get(i));
      String text = patch.apply(state.file().source().text());
      State next = judge(state.file().with(state.file().source().with(text)));
      if (!text.equals(state.file().source().text()) && holds(state, next)) {
        applied.addAll(patch.rules());
        return next;
      }
    }
    return null;
  }

  private State judge(LlmsFile file) {
    return new State(file, ignored.leaveOut(LlmsTxtRules.judge(file)));
  }

  private static boolean holds(State before, State after) {
    Document old = before.file().document();
    Document now = after.file().document();
    boolean keepsLinks =
        now.targets().size() >= old.targets().size()
            && old.targets().entrySet().stream()
                .allMatch(
                    target ->
                        now.targets().containsKey(target.getKey())
                            || (before.file().verdict(target.getValue())
                                    instanceof LinkVerdict.Ok ok
                                && ok.moved()
                                && now.targets().containsKey(ok.url())));
    return keepsLinks
        && now.isWhole()
        && !Decoder.isBinary(now.source().text())
        && after.score() >= before.score()
        && (RuleResult.conform(after.results()) || !RuleResult.conform(before.results()));
  }
}

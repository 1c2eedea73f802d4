package llmstxt.validator.internal.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Edits that do not overlap. An occurrence that clashes with an earlier one waits for a later
 * round.
 */
public final class Patch {
  private final List<Edit> edits = new ArrayList<>();
  private final Set<String> rules = new LinkedHashSet<>();

  /** The characters that are replaced, and the gaps before characters at which text is inserted. */
  private final BitSet replaced = new BitSet();

  private final BitSet inserted = new BitSet();

  public Patch(List<RuleResult> results) {
    // Several occurrences may share one list of edits.
    Set<List<Edit>> seen = Collections.newSetFromMap(new java.util.IdentityHashMap<>());
    for (RuleResult ruling : results) {
      for (Occurrence occurrence : ruling.occurrences()) {
        List<Edit> together = occurrence.edits();
        if (!together.isEmpty() && seen.add(together) && together.stream().allMatch(this::fits)) {
          together.forEach(this::add);
          rules.add(ruling.about().id());
        }
      }
    }
  }

  private boolean fits(Edit edit) {
    int start = edit.span().start();
    int end = edit.span().end();
    if (start == end) {
      return start == 0 || !(replaced.get(start - 1) && replaced.get(start));
    }
    return replaced.get(start, end).isEmpty() && inserted.get(start + 1, end).isEmpty();
  }

  private void add(Edit edit) {
    edits.add(edit);
    replaced.set(edit.span().start(), edit.span().end());
    if (edit.span().length() == 0) {
      inserted.set(edit.span().start());
    }
  }

  public Set<String> rules() {
    return rules;
  }

  public String apply(String text) {
    return apply(edits, text);
  }

  /** The edits must not overlap. */
  public static String apply(List<Edit> unsorted, String text) {
    List<Edit> edits = new ArrayList<>(unsorted);
    edits.sort(
        Comparator.<Edit>comparingInt(edit -> edit.span().start())
            .thenComparingInt(edit -> edit.span().end()));
    StringBuilder result = new StringBuilder(text.length());
    int from = 0;
    for (Edit edit : edits) {
      result.append(text, from, edit.span().start()).append(edit.text());
      from = edit.span().end();
    }
    return result.append(text, from, text.length()).toString();
  }
}

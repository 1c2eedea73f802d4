package llmstxt.validator.internal.mcp;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;

/**
 * The difference between two texts, as edits that are applied in their order: the last in the file
 * first.
 */
final class Edits {
  /** Past this many lines, comparing takes too long. */
  private static final int MOST_LINES = 10_000;

  private Edits() {}

  /**
   * Puts as many edits into {@code answer} as fit in so many bytes. Those that add or remove lines
   * are never left out, since a move needs both of its halves.
   */
  static void add(ObjectNode answer, String before, String after, int bytes) {
    List<String> old = before.lines().toList();
    List<ObjectNode> whole = new ArrayList<>();
    List<ObjectNode> inLine = new ArrayList<>();
    if (old.size() > MOST_LINES) {
      return;
    }
    for (AbstractDelta<String> delta :
        DiffUtils.diff(old, after.replaceFirst("^\uFEFF", "").lines().toList()).getDeltas()) {
      List<String> from = delta.getSource().getLines();
      List<String> to = delta.getTarget().getLines();
      int line = delta.getSource().getPosition() + 1;
      boolean keepsLines =
          from.size() == to.size()
              && IntStream.range(0, from.size())
                  .allMatch(i -> Texts.head(from.get(i), 4).equals(Texts.head(to.get(i), 4)));
      if (keepsLines) {
        IntStream.range(0, from.size())
            .forEach(i -> inLine.add(withinLine(line + i, from.get(i), to.get(i))));
      } else {
        whole.add(
            Json.object()
                .put("line", line)
                .put("deleteLines", from.size())
                .set("insertLines", Json.MAPPER.valueToTree(to)));
      }
    }
    List<ObjectNode> chosen = new ArrayList<>(whole);
    int size = Json.bytes(whole).length;
    for (ObjectNode edit : inLine) {
      size += Json.bytes(edit).length + 1;
      if (size > bytes) {
        break;
      }
      chosen.add(edit);
    }
    chosen.sort(
        Comparator.comparingInt((ObjectNode edit) -> -edit.path("line").asInt())
            .thenComparing(edit -> edit.has("deleteLines")));
    answer.putArray("edits").addAll(chosen);
    answer.put("editsLeft", whole.size() + inLine.size() - chosen.size());
  }

  private static ObjectNode withinLine(int line, String from, String to) {
    int start = 0;
    int shortest = Math.min(from.length(), to.length());
    while (start < shortest
        && from.charAt(start) == to.charAt(start)
        && !Character.isSurrogate(from.charAt(start))) {
      start++;
    }
    int end = 0;
    while (end < shortest - start
        && from.charAt(from.length() - 1 - end) == to.charAt(to.length() - 1 - end)
        && !Character.isSurrogate(from.charAt(from.length() - 1 - end))) {
      end++;
    }
    return Json.object()
        .put("line", line)
        .put("column", start + 1)
        .put("delete", from.length() - end - start)
        .put("insert", to.substring(start, to.length() - end));
  }
}

package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.ToIntFunction;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Improvement;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/** Makes the texts that a caller asked for: the file itself, corrected, and improved. */
final class Rewriter {
  private Rewriter() {}

  /** {@code score} judges a rewritten file by the same evidence. */
  static LayerResult.Files of(
      LlmsFile file,
      List<RuleResult> results,
      @Nullable String generator,
      View view,
      ToIntFunction<LlmsFile> score) {

    Fixer.Result fix =
        view.fix() || view.improve()
            ? new Fixer(view.ignored(), view.deadline()).fix(file, results)
            : null;
    LlmsFile fixed = fix == null ? null : fix.fixed();
    String obstacle =
        view.improve()
            ? (fix != null && fix.omitted() != null ? fix.omitted() : Fixer.obstacle(file))
            : null;
    Improver.Result better =
        view.improve() && obstacle == null
            ? new Improver(file, requireNonNullElse(fixed, file)).improve()
            : null;
    Source source = file.source();
    return new LayerResult.Files(
        fixed == null || !view.fix() ? null : fixed.source().whole(),
        fix == null
            ? null
            : new Report.Fix(
                fixed == null ? null : score.applyAsInt(fixed), fix.rules(), fix.omitted()),
        better == null ? null : better.file().source().whole(),
        better != null
            ? new Improvement(
                score.applyAsInt(better.file()), better.changes(), better.left(), note(generator))
            : obstacle == null ? null : new Improvement(null, List.of(), List.of(), obstacle),
        view.source() && source.isCertain() && source.size() <= Limits.FIXED_BYTES
            ? new Report.Text(source.text(), source.charset().name())
            : null);
  }

  private static @Nullable String note(@Nullable String generator) {
    return generator == null
        ? null
        : Message.of(
                "The file is written by {}, so the next build will overwrite this one. To keep a"
                    + " description, give it to the generator: each change names the page that"
                    + " needs it.",
                generator)
            .toString();
  }
}

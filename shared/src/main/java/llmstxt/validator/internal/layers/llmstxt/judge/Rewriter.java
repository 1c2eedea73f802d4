package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import llmstxt.validator.internal.check.LayerResult;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Patch;
import llmstxt.validator.internal.rules.RuleResult;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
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
    LlmsFile base = requireNonNullElse(fixed, file);
    Improver.Result better =
        view.improve() && obstacle == null ? new Improver(file, base).improve() : null;
    LlmsFile improved =
        better == null
            ? null
            : apply(
                base,
                better.proposals().stream()
                    .filter(proposal -> view.takesOffers() || !proposal.isOffer())
                    .toList());
    Source source = file.source();
    return new LayerResult.Files(
        fixed == null || !view.fix() ? null : fixed.source().whole(),
        fix == null
            ? null
            : new Report.Fix(
                fixed == null ? null : score.applyAsInt(fixed), fix.rules(), fix.omitted()),
        improved == null ? null : improved.source().whole(),
        better != null && improved != null
            ? improvement(base, better, view, score.applyAsInt(improved), score, generator)
            : obstacle == null
                ? null
                : new Improvement(null, List.of(), List.of(), List.of(), 0, obstacle),
        view.source() && source.isCertain() && source.size() <= Limits.FIXED_BYTES
            ? new Report.Text(source.text(), source.charset().name())
            : null);
  }

  private static LlmsFile apply(LlmsFile file, List<Improver.Proposal> proposals) {
    return file.with(
        file.source()
            .with(
                Patch.apply(
                    proposals.stream().map(Improver.Proposal::edit).toList(),
                    file.source().text())));
  }

  private static Improvement improvement(
      LlmsFile base,
      Improver.Result better,
      View view,
      int improvedScore,
      ToIntFunction<LlmsFile> score,
      @Nullable String generator) {
    Map<String, Double> points = new HashMap<>();
    int before = better.proposals().isEmpty() ? 0 : score.applyAsInt(base);
    better.proposals().stream()
        .filter(proposal -> !proposal.isOffer())
        .collect(groupingBy(Improver.Proposal::kind))
        .forEach(
            (kind, all) ->
                points.put(
                    kind, (double) (score.applyAsInt(apply(base, all)) - before) / all.size()));
    Source source = base.source();
    Function<Boolean, List<Improvement.Change>> changes =
        made ->
            better.proposals().stream()
                .filter(proposal -> made == (view.takesOffers() || !proposal.isOffer()))
                .map(
                    proposal -> {
                      Span span = proposal.edit().span();
                      int column = source.column(span.start());
                      return new Improvement.Change(
                          proposal.kind(),
                          source.line(span.start()),
                          column,
                          column + span.length(),
                          proposal.edit().text(),
                          Texts.clean(proposal.from().toString(), Limits.URL_LENGTH),
                          proposal.how(),
                          proposal.isOffer()
                              ? 0
                              : Math.round(points.getOrDefault(proposal.kind(), 0.0) * 1000)
                                  / 1000.0);
                    })
                .toList();
    return new Improvement(
        improvedScore,
        changes.apply(true),
        changes.apply(false),
        better.left(),
        better.pagesRead(),
        note(generator));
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

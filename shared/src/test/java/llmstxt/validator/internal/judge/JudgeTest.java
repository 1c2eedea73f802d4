package llmstxt.validator.internal.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.check.Gate;
import llmstxt.validator.internal.check.View;
import llmstxt.validator.internal.evidence.Evidence;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsTxtEvidence;
import llmstxt.validator.internal.layers.llmstxt.evidence.Search;
import llmstxt.validator.internal.layers.llmstxt.gather.FileReader;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Ignored;
import llmstxt.validator.report.Layer;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import org.junit.jupiter.api.Test;

class JudgeTest {
  @Test
  void aFileThatCannotBeJudgedInTimeIsUnknown() {
    byte[] file = Site.fileOf(IntStream.range(0, 20_000).mapToObj(i -> "/" + i)).getBytes(UTF_8);
    Evidence evidence =
        new Evidence(
            null,
            Map.of(
                Layer.LLMS_TXT,
                new LlmsTxtEvidence(
                    Search.NONE, FileReader.draft(file, null, null), "", LinkMode.NONE)));
    Report report =
        new Judge(
                new View(
                    new Ignored(List.of(), Set.of()),
                    Gate.DEFAULT,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    Deadline.after(Limits.OVERTIME.negated())))
            .report(evidence, Instant.EPOCH, false);
    assertThat(report).extracting(Report::score, Report::complete).containsExactly(null, false);
    assertThat(report.llmsTxt().summary()).contains("before the file was judged");
  }
}

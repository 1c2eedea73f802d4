package llmstxt.validator;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import llmstxt.validator.internal.judge.Reports;
import llmstxt.validator.internal.store.MemoryStore;
import llmstxt.validator.internal.store.Store;
import llmstxt.validator.report.Report;
import llmstxt.validator.testkit.Site;
import llmstxt.validator.testkit.TestClock;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CacheTest {
  @AutoClose private final Site site = new Site().withDocs();
  private final TestClock clock = new TestClock();
  private final Validator validator =
      new Validator(Checks.environment().with(clock).with(new MemoryStore(clock)));

  private Report check(Options options) {
    return validator.validate(site.url("/"), options);
  }

  @Test
  void aHitIsTheSameReportAndAsksNothing() {
    Options full = Options.DEFAULTS.fullDetail(true);
    Report first = check(full);
    int requests = site.requests().size();
    assertThat(check(full)).isEqualTo(Reports.asCached(first));
    assertThat(site.requests()).hasSize(requests);
    assertThat(
            Stream.of(full.fresh(true), full.links(LinkMode.NONE), full.fix(true), Options.DEFAULTS)
                .map(this::check))
        .noneMatch(Report::cached);
  }

  @ParameterizedTest
  @CsvSource({"200,59,true", "200,60,false", "503,0,true", "503,1,false"})
  void whatIsUnknownIsKeptOnlyBriefly(int status, int minutes, boolean cached) {
    site.on("/llms.txt", Site.reply(status, Site.TEXT, Site.FILE));
    check(Options.DEFAULTS);
    clock.advance(Duration.ofMinutes(minutes));
    assertThat(check(Options.DEFAULTS).cached()).isEqualTo(cached);
  }

  @Test
  void aReportCutShortNeverAnswersACallerWithMoreTime() {
    site.on("/api.md", Site.silent());
    Options hurried = Options.DEFAULTS.time(Duration.ofSeconds(1));
    assertThat(check(hurried).complete()).isFalse();
    assertThat(check(hurried).cached()).isTrue();
    site.withDocs();
    assertThat(check(Options.DEFAULTS))
        .extracting(Report::cached, Report::complete)
        .containsExactly(false, true);
    assertThat(check(hurried))
        .extracting(Report::cached, Report::complete)
        .containsExactly(true, true);
  }

  @Test
  void aCheckWithCredentialsIsNeverStored() {
    check(Options.DEFAULTS.headers(Map.of("Authorization", "x")));
    assertThat(check(Options.DEFAULTS).cached()).isFalse();
  }

  @Test
  void theMemoryStoreDropsWhatWasUsedLongestAgo() {
    Store store = new MemoryStore(clock);
    for (int i = 0; i < 100; i++) {
      store.put("k" + i, new byte[1 << 20], Instant.MAX);
      assertThat(store.get("k0")).isPresent();
    }
    assertThat(IntStream.range(0, 100).filter(i -> store.get("k" + i).isPresent()))
        .hasSize(31)
        .contains(0, 99);
  }
}

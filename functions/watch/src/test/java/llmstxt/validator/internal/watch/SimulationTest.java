package llmstxt.validator.internal.watch;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import llmstxt.validator.internal.service.Quotas;
import org.junit.jupiter.api.Test;

/** Ninety days of many sites: every lasting change is told once, and nothing else is. */
class SimulationTest {
  private static final int DAYS = 90;
  private static final int SITES =
      Integer.getInteger("watch.sites", Boolean.getBoolean("test.full") ? 20 : 4);

  /** A lasting change stays for this many days, of which the site is sound on the last. */
  private static final int PERIOD = 3;

  private final Random random = new Random(28);
  private final Deployed service = new Deployed(SITES, Quotas.Settings.NONE);

  @Test
  void everyLastingChangeIsToldOnceAndNothingElseIs() throws IOException {
    Map<String, JsonNode> watches = new TreeMap<>();
    Map<String, List<String>> expected = new TreeMap<>();
    for (int i = 0; i < SITES; i++) {
      String name = "site" + i + ".test";
      watches.put(name, service.watch(name).json());
      expected.put(name, new ArrayList<>());
    }
    service.runDay();
    service.deliveries = () -> List.of(0, 2, 3, 1, 1, 1, 1, 1, 1, 1).get(random.nextInt(10));
    service.dies = () -> random.nextInt(40) == 0;
    for (int day = 0; day < DAYS; day++) {
      for (String name : watches.keySet()) {
        Deployed.Host site = service.hosts.get(name);
        if (day % PERIOD == 0 && day < DAYS - PERIOD && random.nextInt(3) == 0) {
          change(site, expected.get(name));
        }
        site.trouble = day % PERIOD == PERIOD - 1 ? path -> 0 : trouble(site);
        service.get(watches.get(name), "badge");
      }
      service.runDay();
    }
    for (String name : watches.keySet()) {
      JsonNode history = service.get(watches.get(name), "history").json();
      List<String> told = new ArrayList<>();
      history
          .path("entries")
          .forEach(
              entry ->
                  told.add(
                      0,
                      entry
                          .path("lines")
                          .valueStream()
                          .map(JsonNode::asText)
                          .collect(
                              joining(
                                  "; ",
                                  entry.path("lines").isEmpty() ? entry.path("title").asText() : "",
                                  ""))
                          .replaceFirst("^(\\w+):.*test(/\\d\\.md)\"[^;]*$", "$1 $2")));
      assertThat(told).as(name).isNotEmpty().isEqualTo(expected.get(name));
      assertThat(history.path("days").findValuesAsText("score")).as(name).doesNotContain("0");
      assertThat(service.hosts.get(name).checks.get()).isLessThan(2 * DAYS);
    }
  }

  private void change(Deployed.Host site, List<String> expected) {
    int page = random.nextInt(5);
    if (page == 4) {
      site.hasForm = !site.hasForm;
      expected.add(
          site.hasForm
              ? "WebMCP went from absent to declared"
              : "WebMCP went from declared to absent");
    } else {
      boolean isMended = !site.dead.add(page) && site.dead.remove(page);
      expected.add((isMended ? "Mended /" : "New /") + page + ".md");
    }
  }

  /** What goes wrong for a day, or for one check, and is no change of the site. */
  private ToIntFunction<String> trouble(Deployed.Host site) {
    int next = site.checks.get() + 1;
    // Two checks in a row that see one fault would rightly confirm it.
    boolean mayBlip =
        service.clock.instant().getEpochSecond() / Duration.ofDays(1).toSeconds() % PERIOD == 0;
    // A rate limiter makes a check wait, so it is rare here.
    boolean isLimited = random.nextInt(8) == 0;
    return switch (random.nextInt(14)) {
      case 0 -> path -> 502;
      case 1 -> path -> isLimited && path.endsWith(".md") ? 429 : 0;
      case 2 -> path -> path.equals("/more/llms.txt") ? 500 : 0;
      case 3 -> path -> path.equals("/more/llms.txt") || path.equals("/") ? 403 : 0;
      case 4 -> path -> path.equals("/1.md") ? 500 : 0;
      case 5 -> path -> mayBlip && site.checks.get() == next && path.equals("/llms.txt") ? 404 : 0;
      case 6 ->
          path -> mayBlip && site.checks.get() == next && path.equals("/more/llms.txt") ? 404 : 0;
      default -> path -> 0;
    };
  }
}

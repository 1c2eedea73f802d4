package llmstxt.validator.internal.store;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import llmstxt.validator.InvalidInputException;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.MemoryBudget;
import llmstxt.validator.internal.text.Json;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Report;
import org.jspecify.annotations.Nullable;

/**
 * Keeps reports in full detail, under ids that cannot be guessed. It keeps what was said and not
 * the evidence, so a report stays the same whatever the rules become.
 */
final class KeptReports {
  private static final int FORMAT = 1;

  /** The id alone, or as the end of an address that a report gave. */
  private static final Pattern ID = Pattern.compile("(?:.*=)?([0-9a-f-]{36})");

  private final Store store;
  private final InstantSource clock;

  /**
   * A report, and where its evidence is for the first hour.
   *
   * @param snapshot the id of its {@link Snapshot}, for a check of all links
   * @param cacheKey its key in the {@link CheckCache}
   */
  record Kept(
      int format, ObjectNode report, @Nullable String snapshot, @Nullable String cacheKey) {}

  KeptReports(Store store, InstantSource clock) {
    this.store = store;
    this.clock = clock;
  }

  /** Its id, or null if it could not be kept. */
  @Nullable String put(Report report, @Nullable String snapshot, @Nullable String cacheKey) {
    String id = UUID.randomUUID().toString();
    ObjectNode json =
        Json.tree(report.cut(Limits.PLACES_IN_FULL_DETAIL, true))
            .put("self", id)
            .put("cached", true);
    json.remove(List.of("fixed", "fix", "improved", "improvement", "source"));

    try {
      store.put(
          "kept/" + id,
          GzippedJson.pack(new Kept(FORMAT, json, snapshot, cacheKey)),
          clock.instant().plus(Limits.KEPT_REPORT_LIFE));
      return id;
    } catch (Store.Unavailable e) {
      return null;
    }
  }

  Kept get(String self, MemoryBudget memory) {
    Matcher id = ID.matcher(Texts.head(self.strip(), Limits.URL_LENGTH));
    try {
      return (id.matches()
              ? store.insisting().get("kept/" + id.group(1))
              : Optional.<byte[]>empty())
          .flatMap(packed -> GzippedJson.unpack(Json.MAPPER, packed, Kept.class, memory))
          .filter(kept -> kept.format() == FORMAT)
          .orElseThrow(
              () ->
                  new InvalidInputException(
                      "report-expired",
                      "That report is not kept: it is over "
                          + Limits.KEPT_REPORT_LIFE.toDays()
                          + " days old, or its address was altered. Check the site again."));
    } catch (Store.Unavailable e) {
      throw new InvalidInputException(
          "report-unavailable",
          "The store that keeps that report cannot be reached. Try the same address again in a"
              + " minute.");
    }
  }
}

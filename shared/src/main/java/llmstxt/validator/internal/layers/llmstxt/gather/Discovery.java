package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Obstacles;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Pointer;
import llmstxt.validator.internal.answer.Reading;
import llmstxt.validator.internal.check.Inquiry;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.llmstxt.evidence.Search;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the llms.txt that covers an address. The one that its page names wins, then the
 * nearest.
 */
final class Discovery {
  private static final List<String> USUAL_PLACES =
      List.of("/docs/llms.txt", "/.well-known/llms.txt");

  private final Inquiry inquiry;
  private final HttpUrl address;
  private final List<HttpUrl> candidates;
  private final Map<HttpUrl, CompletableFuture<Answer>> asked = new HashMap<>();
  private final List<Step> steps;
  private final List<Obstacle> unanswered = new ArrayList<>();
  private @Nullable Obstacle deadPointer;
  private @Nullable HttpUrl belowRoot;

  Discovery(Inquiry inquiry) {
    this.inquiry = inquiry;
    address = inquiry.target().url();
    candidates = Urls.isLlmsFile(address) ? List.of(address) : candidates(inquiry.target());
    steps = new ArrayList<>(inquiry.earlier());
  }

  /** From the nearest directory up to the root, which is always among them. */
  private static List<HttpUrl> candidates(Target target) {
    List<HttpUrl> candidates = new ArrayList<>();
    for (HttpUrl url = target.nearestFile();
        url.pathSize() > 1;
        url = Urls.at(url, "../llms.txt")) {
      candidates.add(url);
    }
    // Files stand near the root, so of a very deep path the middle is left out.
    while (candidates.size() >= Limits.FILE_CANDIDATES) {
      candidates.remove(1);
    }
    candidates.add(Urls.at(target.url(), "/llms.txt"));
    return candidates;
  }

  /** The nearest file along the address's path. */
  Outcome<Answer.Served> byPath() {
    Outcome<Answer.Served> file = first(candidates, Reading::asPlace).then(this::unlessPage);
    boolean wereAllAsked =
        candidates.size() == 1 || candidates.get(0).pathSize() == candidates.size();
    return wereAllAsked || !(file instanceof Outcome.No)
        ? file
        : Outcome.unknown(
            Obstacle.unseen(
                Obstacle.Nature.LASTING,
                "path-too-deep",
                address,
                Message.of("has more directories above it than this checker asks")));
  }

  /** Some sites publish each page as "/page/llms.txt". The index that lists it is the file then. */
  private Outcome<Answer.Served> unlessPage(Answer.Served file) {
    List<HttpUrl> above =
        candidates.subList(candidates.indexOf(file.asked()) + 1, candidates.size());
    if (above.isEmpty()
        || !FileReader.read(file, inquiry.options().encoding()).document().isProse()) {
      return Outcome.yes(file);
    }
    return first(above, Reading::asPlace)
        .then(this::unlessPage)
        .match(
            index ->
                Outcome.yes(
                    FileReader.read(index, inquiry.options().encoding())
                            .document()
                            .targets()
                            .containsKey(file.asked())
                        ? index
                        : file),
            none -> Outcome.yes(file),
            why -> why.mayPass() ? Outcome.unknown(why) : Outcome.yes(file));
  }

  /** Waits for the page, and returns the file that it leads to, or else the nearest. */
  Outcome<Answer.Served> byPage(Outcome<Answer.Served> nearest) {
    if (Urls.isLlmsFile(address)) {
      return nearest;
    }
    Reading page = inquiry.page().join();
    return page.asPlace()
        .match(
            served -> followPage(served, page.page(), nearest),
            none -> nearest,
            // A page that is closed to automated readers points none of them anywhere.
            why -> why.mayPass() ? despite(why, nearest) : nearest);
  }

  private Outcome<Answer.Served> followPage(
      Answer.Served page, @Nullable Page html, Outcome<Answer.Served> nearest) {
    HttpUrl named =
        html != null ? html.describedBy() : Pointer.llmsTxt(Pointer.of(page, List.of()));
    if (named == null && html != null && page.truncated() && html.textBytes() == 0) {
      // Its head, which may name a file, goes on past our limit.
      return despite(Obstacles.tooLarge(page), orWhereItLeads(page, html, nearest));
    }
    if (named == null
        || candidates.contains(named)
        || (nearest instanceof Outcome.Yes<Answer.Served> file
            && file.value().url().equals(named))) {
      return orWhereItLeads(page, html, nearest);
    }
    return first(List.of(named), Reading::asTarget)
        .match(
            Outcome::yes,
            dead -> {
              deadPointer = dead;
              return orWhereItLeads(page, html, nearest);
            },
            // The named file is the one to judge, so no other may stand in for it for a moment.
            why ->
                why.mayPass()
                    ? Outcome.unknown(why)
                    : despite(why, orWhereItLeads(page, html, nearest)));
  }

  /**
   * A front page may lead on to a base path. And some sites send every path of "example.com" to the
   * home page of "www.example.com".
   */
  private Outcome<Answer.Served> orWhereItLeads(
      Answer.Served page, @Nullable Page html, Outcome<Answer.Served> nearest) {
    HttpUrl landing = html != null && html.forwardsTo() != null ? html.forwardsTo() : page.url();
    if (nearest instanceof Outcome.Yes || !Urls.sameSite(landing, address)) {
      return nearest;
    }
    List<HttpUrl> further =
        candidates(new Target(landing, false)).stream()
            .filter(url -> !candidates.contains(url))
            .toList();
    if (further.isEmpty()) {
      return nearest;
    }
    Outcome<Answer.Served> found = first(further, Reading::asPlace);
    if (found instanceof Outcome.Yes<Answer.Served> file) {
      nearest.unanswered().ifPresent(unanswered::add);
      belowRoot =
          nearest instanceof Outcome.No && file.value().url().pathSize() > 1
              ? file.value().url()
              : null;
    }
    return Outcome.any(List.of(nearest, found));
  }

  /** A file that was found still counts, with a doubt. Without one, nothing is known. */
  private Outcome<Answer.Served> despite(Obstacle why, Outcome<Answer.Served> found) {
    if (found instanceof Outcome.Yes) {
      unanswered.add(why);
    }
    return Outcome.any(List.of(found, Outcome.unknown(why)));
  }

  /** Where the address has no file, this first looks for one at the other usual places. */
  Search conclude(Outcome<Answer.Served> file) {
    HttpUrl main = candidates.get(candidates.size() - 1);
    HttpUrl elsewhere = belowRoot;
    if (file instanceof Outcome.No && main.pathSize() == 1) {
      Outcome<Answer.Served> other =
          first(
              USUAL_PLACES.stream()
                  .map(path -> Urls.at(main, path))
                  .filter(url -> !asked.containsKey(url))
                  .toList(),
              Reading::asPlace);
      // Many servers refuse every path that starts with a dot, which hides no file from anyone.
      other.unanswered().filter(Obstacle::mayPass).ifPresent(unanswered::add);
      elsewhere = other instanceof Outcome.Yes<Answer.Served> found ? found.value().url() : null;
    }
    return new Search(
        file.match(Answer::asked, none -> main, unknown -> main),
        List.copyOf(steps),
        deadPointer,
        elsewhere,
        List.copyOf(unanswered));
  }

  /**
   * Asks for all at once, and returns the first in order that is a text file. It is no only if
   * every place said no. Without a file, the last place speaks for all that agree with it.
   */
  private Outcome<Answer.Served> first(
      List<HttpUrl> urls, Function<Reading, Outcome<Answer.Served>> meaning) {
    urls.forEach(
        url ->
            asked.computeIfAbsent(
                url,
                key ->
                    Workers.start(
                        () ->
                            inquiry
                                .fetcher()
                                .fetch(
                                    Request.get(url, Limits.FILE_BYTES)
                                        .within(Limits.FILE_TIME)))));
    List<Outcome<Answer.Served>> misses = new ArrayList<>();
    for (HttpUrl url : urls) {
      Reading reading = Reading.of(requireNonNull(asked.get(url)).join());
      Outcome<Answer.Served> file =
          meaning
              .apply(reading)
              .then(
                  answer ->
                      FileReader.asText(answer, reading.page(), inquiry.options().encoding()));
      steps.add(reading.step(file, "a text file"));
      if (file instanceof Outcome.Yes) {
        misses.forEach(miss -> miss.unanswered().ifPresent(unanswered::add));
        return file;
      }
      misses.add(0, file);
    }
    return misses.isEmpty()
        ? Outcome.no(address, "has no other place for a file")
        : Outcome.any(misses);
  }
}

package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.check.CheckContext;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.crawl.Soft404;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.layers.llmstxt.evidence.Search;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.PageSummary;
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

  private final CheckContext context;
  private final HttpUrl address;
  private final List<HttpUrl> candidates;
  private final Set<HttpUrl> asked = new HashSet<>();
  private final List<Step> steps;
  private final List<Obstacle> unanswered = new ArrayList<>();
  private @Nullable Obstacle deadPointer;
  private @Nullable HttpUrl belowRoot;

  Discovery(CheckContext context) {
    this.context = context;
    address = context.target().url();
    candidates = Urls.isLlmsFile(address) ? List.of(address) : candidates(context.target());
    steps = new ArrayList<>(context.earlier());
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
    Outcome<Answer.Served> file = first(candidates, Purpose.LLMS_TXT).then(this::unlessPage);
    boolean wereAllAsked =
        candidates.size() == 1 || candidates.get(0).pathSize() == candidates.size();
    return wereAllAsked || !(file instanceof Outcome.No)
        ? file
        : Outcome.unknown(
            Obstacle.of(
                Reason.PATH_TOO_DEEP,
                address,
                "has more directories above it than this checker asks"));
  }

  /** Some sites publish each page as "/page/llms.txt". The index that lists it is the file then. */
  private Outcome<Answer.Served> unlessPage(Answer.Served file) {
    List<HttpUrl> above =
        candidates.subList(candidates.indexOf(file.asked()) + 1, candidates.size());
    if (above.isEmpty() || !FileReader.read(file, context.plan().encoding()).document().isProse()) {
      return Outcome.yes(file);
    }
    return first(above, Purpose.OTHER_LLMS_TXT)
        .then(this::unlessPage)
        .match(
            index ->
                Outcome.yes(
                    FileReader.read(index, context.plan().encoding())
                            .document()
                            .targets()
                            .containsKey(file.asked())
                        ? index
                        : file),
            none -> Outcome.yes(file),
            Outcome::unknown);
  }

  /** Waits for the page, and returns the file that it leads to, or else the nearest. */
  Outcome<Answer.Served> byPage(Outcome<Answer.Served> nearest) {
    if (Urls.isLlmsFile(address)) {
      return nearest;
    }
    Fetched page = context.page(Purpose.PAGE_POINTERS);
    return page.outcome()
        .match(
            served -> followPage(served, requireNonNull(page.summary()), nearest),
            none -> nearest,
            why -> despite(why, nearest));
  }

  private Outcome<Answer.Served> followPage(
      Answer.Served page, PageSummary html, Outcome<Answer.Served> nearest) {
    HttpUrl named = html.pointers().llmsTxt();
    if (named == null && html.isHtml() && html.has(PageSummary.Sign.CUT) && html.tokens() == 0) {
      // Its head, which may name a file, goes on past our limit.
      return despite(Obstacle.tooLarge(page.asked()), orWhereItLeads(page, html, nearest));
    }
    if (named == null
        || candidates.contains(named)
        || (nearest instanceof Outcome.Yes<Answer.Served> file
            && file.value().url().equals(named))) {
      return orWhereItLeads(page, html, nearest);
    }
    return first(List.of(named), Purpose.NAMED_LLMS_TXT)
        .match(
            Outcome::yes,
            dead -> {
              deadPointer = dead;
              return orWhereItLeads(page, html, nearest);
            },
            // The named file is the one to judge, so a temporary failure must not make us fall back
            // on another.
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
      Answer.Served page, PageSummary html, Outcome<Answer.Served> nearest) {
    HttpUrl landing = requireNonNullElse(html.forwardsTo(), page.url());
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
    Outcome<Answer.Served> found = first(further, Purpose.LLMS_TXT);
    if (found instanceof Outcome.Yes<Answer.Served> file) {
      nearest.unanswered().ifPresent(unanswered::add);
      belowRoot =
          nearest instanceof Outcome.No && file.value().url().pathSize() > 1
              ? file.value().url()
              : null;
    }
    return Outcome.any(List.of(nearest, found));
  }

  /**
   * If a file was found, keeps it and records an open question. Otherwise the result is unknown.
   */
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
                  .filter(url -> !asked.contains(url))
                  .toList(),
              Purpose.OTHER_LLMS_TXT);
      other.unanswered().ifPresent(unanswered::add);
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
   * Asks for all at once, and returns the first in order that is a text file. If none is, it
   * reports why the last one failed. An unknown outranks a no.
   */
  private Outcome<Answer.Served> first(List<HttpUrl> urls, Purpose purpose) {
    asked.addAll(urls);
    urls.stream().skip(1).forEach(url -> Workers.run(() -> context.crawl().get(purpose, url)));
    List<Outcome<Answer.Served>> misses = new ArrayList<>();
    for (HttpUrl url : urls) {
      Fetched fetched = context.crawl().get(purpose, url);
      Outcome<Answer.Served> file =
          FileReader.asText(fetched, context.plan().encoding())
              .then(text -> unlessErrorText(text, requireNonNull(fetched.summary())));
      steps.add(fetched.step(file, "a text file"));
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

  private Outcome<Answer.Served> unlessErrorText(Answer.Served text, PageSummary summary) {
    return new Soft404(context.crawl(), Purpose.LLMS_TXT)
        .isErrorPage(text, summary)
        .match(
            () ->
                FileReader.no(
                    text,
                    Reason.SOFT_404,
                    Message.of(
                        "answers {}, but says only {}", text.status(), Bodies.start(text.body()))),
            () -> Outcome.yes(text),
            Outcome::unknown);
  }
}

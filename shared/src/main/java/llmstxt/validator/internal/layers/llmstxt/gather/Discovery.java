package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import llmstxt.validator.internal.address.Target;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Page;
import llmstxt.validator.internal.answer.Pointer;
import llmstxt.validator.internal.answer.Steps;
import llmstxt.validator.internal.evidence.FileEvidence;
import llmstxt.validator.internal.evidence.NoFile;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Failure;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.limits.Deadline;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.report.Status;
import llmstxt.validator.report.Step;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Finds the llms.txt that covers an address. The most specific one wins. */
final class Discovery {
  private static final List<String> USUAL_PLACES =
      List.of("/docs/llms.txt", "/.well-known/llms.txt");

  private final Fetcher fetcher;
  private final Target target;
  private final Future<Answer> page;
  private final Map<HttpUrl, CompletableFuture<Answer>> asked = new LinkedHashMap<>();
  private final List<Step> steps = new ArrayList<>();
  private final Map<HttpUrl, NoFile> misses = new LinkedHashMap<>();
  private @Nullable NoFile deadPointer;

  Discovery(Fetcher fetcher, Target target, Future<Answer> page) {
    this.fetcher = fetcher;
    this.target = target;
    this.page = page;
  }

  List<Step> steps() {
    return List.copyOf(steps);
  }

  /** Why the file that the page names is none, where another file was found. */
  @Nullable NoFile deadPointer() {
    return deadPointer;
  }

  /** Whether the server could not even be spoken to, in a way that another scheme might mend. */
  boolean foundNoServer() {
    return asked.values().stream()
        .map(CompletableFuture::join)
        .allMatch(
            answer ->
                answer instanceof Answer.Failed failed
                    && !failed.wasRedirected()
                    && EnumSet.of(
                            Failure.REFUSED,
                            Failure.TLS_FAILED,
                            Failure.BAD_CERTIFICATE,
                            Failure.CONNECTION_FAILED,
                            Failure.TIMED_OUT)
                        .contains(failed.failure()));
  }

  FileEvidence find() {
    if (Urls.isLlmsFile(target.url())) {
      Answer.Served file = first(List.of(target.url()));
      return file != null ? FileReader.read(file) : explain(target.url());
    }
    List<HttpUrl> candidates = candidates(target);
    Answer.Served file = first(candidates);
    // A slow page must not hold up a file that is already here.
    Duration patience = fetcher.deadline().remaining().dividedBy(3);
    Deadline wait =
        file == null
            ? fetcher.deadline()
            : fetcher.deadline().within(patience).within(Limits.PAGE_HINT_TIME);
    if (wait.await(page).orElse(null) instanceof Answer.Served home && home.isSuccess()) {
      file = followPage(home, file, candidates);
    }
    return file != null ? FileReader.read(file) : explain(candidates.get(candidates.size() - 1));
  }

  private Answer.@Nullable Served followPage(
      Answer.Served home, Answer.@Nullable Served file, List<HttpUrl> candidates) {
    Page html = Page.of(home);
    HttpUrl named = html != null ? html.describedBy() : Pointer.llmsTxt(Pointer.of(home, null));
    if (named != null
        && !candidates.contains(named)
        && !(file != null && file.url().equals(named))) {
      Answer.Served described = first(List.of(named));
      if (described != null) {
        return described;
      }
      deadPointer = misses.get(named);
    }
    // Some sites send every path of "example.com" to the home page of "www.example.com".
    boolean movedHost =
        !Urls.sameOrigin(home.url(), target.url()) && Urls.sameSite(home.url(), target.url());
    return file == null && movedHost ? first(List.of(Urls.at(home.url(), "/llms.txt"))) : file;
  }

  /** From the nearest directory up to the root, which is always among them. */
  private static List<HttpUrl> candidates(Target target) {
    HttpUrl root = Urls.at(target.url(), "/llms.txt");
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
    candidates.add(root);
    return candidates;
  }

  /** Asks for all at once, and returns the first in order that is a text file. */
  private Answer.@Nullable Served first(List<HttpUrl> urls) {
    for (HttpUrl url : urls) {
      asked.computeIfAbsent(
          url,
          key ->
              Workers.start(
                  () ->
                      fetcher.fetch(Request.get(url, Limits.FILE_BYTES).within(Limits.FILE_TIME))));
    }
    for (HttpUrl url : urls) {
      if (misses.containsKey(url)) {
        continue;
      }
      Answer answer = requireNonNull(asked.get(url)).join();
      NoFile miss = FileReader.whyNot(answer);
      steps.add(
          Steps.of(
              "GET",
              answer,
              miss == null
                  ? "a text file"
                  : answer instanceof Answer.Served served && served.isSuccess()
                      ? miss.reason()
                      : ""));
      if (miss == null) {
        return (Answer.Served) answer;
      }
      misses.put(url, miss);
    }
    return null;
  }

  /** "Absent" only if every place gave a clear answer. */
  private NoFile explain(HttpUrl main) {
    NoFile miss = requireNonNull(misses.get(main));
    if (miss.status() == Status.UNKNOWN) {
      return miss;
    }
    Optional<NoFile> unclear =
        misses.values().stream().filter(other -> other.status() == Status.UNKNOWN).findFirst();
    if (unclear.isPresent()) {
      return unclear.get();
    }
    Answer.Served other =
        main.pathSize() > 1
            ? null
            : first(USUAL_PLACES.stream().map(path -> Urls.at(main, path)).toList());
    return other == null ? miss : miss.foundAt(other.url());
  }
}

package llmstxt.validator.internal.layers.webmcp.gather;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.Fetched;
import llmstxt.validator.internal.crawl.Purpose;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.page.Markup;
import llmstxt.validator.internal.page.Page;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reads a page, its scripts and its same-origin frames for WebMCP, without running anything. */
final class StaticPass {
  private static final Pattern TOOLS_OFF = Pattern.compile("(?:^|,)\\s*tools\\s*=\\s*\\(\\s*\\)");

  private final Crawl crawl;
  private final List<Markup> documents = new ArrayList<>();
  private final List<Script> scripts = new ArrayList<>();
  private final Set<HttpUrl> asked = new HashSet<>();
  private final List<HttpUrl> wanted = new ArrayList<>();
  private final Set<String> sources = new LinkedHashSet<>();
  private int scriptsLeft = Limits.SCRIPTS;
  private int framesLeft = Limits.FRAMES;
  private final List<Obstacle> unread = new ArrayList<>();

  private record Loaded(Answer.Served answer, Script script) {}

  StaticPass(Crawl crawl) {
    this.crawl = crawl;
  }

  PageScan scan(Fetched fetched, Instant now) {
    Answer.Served page = (Answer.Served) fetched.answer();
    asked.add(page.url());
    readDocument(fetched);
    while (!wanted.isEmpty()) {
      readScripts(page.url());
    }
    boolean current = scripts.stream().anyMatch(Script::usesCurrent);
    boolean navigator = scripts.stream().anyMatch(Script::usesNavigator);
    List<String> tokens =
        Stream.concat(
                page.headers().values("Origin-Trial").stream(), documents.get(0).tokens().stream())
            .toList();
    return new PageScan(
        documents.stream()
            .flatMap(document -> document.forms().stream())
            .map(form -> new PageScan.Form(form.name(), form.description(), form.undescribed()))
            .limit(Limits.TOOLS)
            .toList(),
        current || navigator
            ? scripts.stream()
                .flatMap(script -> script.names().stream())
                .distinct()
                .limit(Limits.TOOLS)
                .toList()
            : List.of(),
        List.copyOf(sources),
        current,
        navigator,
        scripts.stream().anyMatch(Script::usesDroppedCall),
        documents.get(0).announces(),
        List.copyOf(unread),
        scripts.stream().anyMatch(Script::mayLoadMore)
            || documents.stream().anyMatch(Markup::hasInlineFrame),
        isSecure(page.url()),
        forbiddenBy(page),
        crawl.fetcher().isOnDisk(page.url()),
        OriginTrial.judge(tokens, page.url(), now));
  }

  String summary() {
    return "Read "
        + Texts.count(documents.size(), "document")
        + " and "
        + Texts.count(scripts.size(), "script")
        + (unread.isEmpty() ? "" : "; some could not be read");
  }

  private void readDocument(Fetched html) {
    Answer answer = html.answer();
    Page page = requireNonNull(html.page());
    Markup markup = requireNonNull(page.markup());
    if (page.traits().contains(Page.Trait.CUT)) {
      pastLimit(answer.asked(), "is larger than this checker reads");
    }
    documents.add(markup);
    wanted.addAll(markup.scripts());
    markup.code().forEach(code -> add(Script.read(code), markup.base(), "inline"));
    List<HttpUrl> frames =
        firstOf(markup.frames().stream().filter(asked::add).toList(), framesLeft);
    framesLeft -= frames.size();
    for (Fetched frame : Workers.map(frames, url -> crawl.get(Purpose.FRAME, url))) {
      frame.outcome().unanswered().ifPresent(unread::add);
      if (frame.asHtml() instanceof Outcome.Yes
          && Urls.sameOrigin(frame.answer().url(), answer.url())) {
        readDocument(frame);
      }
    }
  }

  private List<HttpUrl> firstOf(List<HttpUrl> urls, int most) {
    if (urls.size() > most) {
      pastLimit(urls.get(most), "is past the number of scripts and frames that this checker reads");
    }
    return urls.stream().limit(most).toList();
  }

  private void pastLimit(HttpUrl url, String seen) {
    unread.add(Obstacle.of(Reason.SCRIPTS_UNREAD, url, Message.of(seen)));
  }

  /** The site's own scripts come first: other people's are mostly analytics. */
  private void readScripts(HttpUrl page) {
    List<HttpUrl> urls =
        wanted.stream()
            .filter(asked::add)
            .sorted(Comparator.comparing(url -> !Urls.sameSite(url, page)))
            .toList();
    wanted.clear();
    urls = firstOf(urls, scriptsLeft);
    scriptsLeft -= urls.size();
    for (Outcome<Loaded> fetched :
        Workers.map(
            urls,
            url ->
                crawl
                    .send(Purpose.NAMED, Request.get(url, Limits.SCRIPT_BYTES))
                    .outcome()
                    .then(this::readScript))) {
      fetched.unanswered().ifPresent(unread::add);
      if (fetched instanceof Outcome.Yes<Loaded> found) {
        Answer.Served answer = found.value().answer();
        add(found.value().script(), answer.url(), answer.asked().toString());
        if (answer.truncated()) {
          pastLimit(answer.asked(), "is larger than this checker reads");
        }
      }
    }
  }

  private Outcome<Loaded> readScript(Answer.Served answer) {
    if (answer.type().isHtml()) {
      return Outcome.no(answer.asked(), "answers with a page");
    }
    return crawl
        .inTurn(
            () -> Outcome.yes(new Loaded(answer, Script.read(new String(answer.body(), UTF_8)))))
        .orElseGet(
            () ->
                Outcome.unknown(
                    Obstacle.of(Reason.SCRIPTS_UNREAD, answer.asked(), "came too late to be read")
                        .with(Obstacle.Nature.OUT_OF_TIME)));
  }

  private void add(Script script, HttpUrl base, String source) {
    if (script.usesCurrent() || script.usesNavigator()) {
      sources.add(source);
    }
    scripts.add(script);
    script.imports().stream()
        .map(path -> Urls.resolve(base, path))
        .filter(Objects::nonNull)
        .forEach(wanted::add);
  }

  private static boolean isSecure(HttpUrl url) {
    InetAddress address = IpLiteral.parse(url.host());
    return url.isHttps()
        || ("." + url.host()).endsWith(".localhost")
        || (address != null && address.isLoopbackAddress());
  }

  private static @Nullable String forbiddenBy(Answer.Served page) {
    if (page.headers().values("Permissions-Policy").stream()
        .anyMatch(policy -> TOOLS_OFF.matcher(policy).find())) {
      return "Permissions-Policy: tools=()";
    }
    return page.header("Origin-Agent-Cluster").equals("?0") ? "Origin-Agent-Cluster: ?0" : null;
  }
}

package llmstxt.validator.internal.layers.webmcp.gather;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.IpLiteral;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.answer.Html;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.fetch.Fetcher;
import llmstxt.validator.internal.fetch.Request;
import llmstxt.validator.internal.layers.webmcp.evidence.PageScan;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Reads a page, its scripts and its same-origin frames for WebMCP, without running anything. */
final class StaticPass {
  private static final Pattern TOOLS_OFF = Pattern.compile("(?:^|,)\\s*tools\\s*=\\s*\\(\\s*\\)");

  private final Fetcher fetcher;
  private final List<Markup> documents = new ArrayList<>();
  private final List<Script> scripts = new ArrayList<>();
  private final Set<HttpUrl> asked = new HashSet<>();
  private final List<HttpUrl> wanted = new ArrayList<>();
  private int scriptsLeft = Limits.SCRIPTS;
  private int framesLeft = Limits.FRAMES;
  private boolean unread;

  private record Fetched(HttpUrl url, @Nullable Script script, boolean isClear) {}

  StaticPass(Fetcher fetcher) {
    this.fetcher = fetcher;
  }

  PageScan scan(Answer.Served page, Instant now) {
    asked.add(page.url());
    readDocument(page);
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
            .limit(Limits.TOOLS)
            .toList(),
        current || navigator
            ? scripts.stream()
                .flatMap(script -> script.names().stream())
                .distinct()
                .limit(Limits.TOOLS)
                .toList()
            : List.of(),
        current,
        navigator,
        scripts.stream().anyMatch(Script::usesDroppedCall),
        documents.get(0).announces(),
        unread,
        scripts.stream().anyMatch(Script::mayLoadMore)
            || documents.stream().anyMatch(Markup::hasInlineFrame),
        isSecure(page.url()),
        forbiddenBy(page),
        OriginTrial.judge(tokens, page.url(), now));
  }

  String summary() {
    return "Read "
        + Texts.count(documents.size(), "document")
        + " and "
        + Texts.count(scripts.size(), "script")
        + (unread ? "; some could not be read" : "");
  }

  private void readDocument(Answer.Served answer) {
    Markup markup = Html.read(answer, html -> Markup.read(html, answer.url()));
    unread |= !Html.isWhole(answer);
    documents.add(markup);
    wanted.addAll(markup.scripts());
    markup.code().forEach(code -> add(Script.read(code), markup.base()));
    List<HttpUrl> frames = markup.frames().stream().filter(asked::add).toList();
    unread |= frames.size() > framesLeft;
    frames = frames.stream().limit(framesLeft).toList();
    framesLeft -= frames.size();
    for (Answer frame :
        Workers.map(frames, url -> fetcher.fetch(Request.get(url, Limits.LINK_BYTES)))) {
      unread |= !isClear(frame);
      if (frame instanceof Answer.Served served
          && served.isSuccess()
          && Urls.sameOrigin(served.url(), answer.url())) {
        readDocument(served);
      }
    }
  }

  /** The site's own scripts come first: other people's are mostly analytics. */
  private void readScripts(HttpUrl page) {
    List<HttpUrl> urls =
        wanted.stream()
            .filter(asked::add)
            .sorted(Comparator.comparing(url -> !Urls.sameSite(url, page)))
            .toList();
    wanted.clear();
    unread |= urls.size() > scriptsLeft;
    urls = urls.stream().limit(scriptsLeft).toList();
    scriptsLeft -= urls.size();
    for (Fetched fetched : Workers.map(urls, this::fetchScript)) {
      unread |= !fetched.isClear();
      if (fetched.script() != null) {
        add(fetched.script(), fetched.url());
      }
    }
  }

  private Fetched fetchScript(HttpUrl url) {
    Answer answer = fetcher.fetch(Request.get(url, Limits.SCRIPT_BYTES));
    if (answer instanceof Answer.Served served && served.isSuccess() && !served.type().isHtml()) {
      Script script =
          Html.inTurn(fetcher.deadline(), () -> Script.read(new String(served.body(), UTF_8)))
              .orElse(null);
      return new Fetched(answer.url(), script, script != null && isClear(answer));
    }
    return new Fetched(answer.url(), null, isClear(answer));
  }

  private void add(Script script, HttpUrl base) {
    scripts.add(script);
    script.imports().stream()
        .map(path -> Urls.resolve(base, path))
        .filter(Objects::nonNull)
        .forEach(wanted::add);
  }

  /** Whether we saw all that a visitor's browser would get. */
  private static boolean isClear(Answer answer) {
    return answer instanceof Answer.Served served
        ? (served.isSuccess() && !served.truncated())
            || served.status() == 404
            || served.status() == 410
        : ((Answer.Failed) answer).failure().isCertain();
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

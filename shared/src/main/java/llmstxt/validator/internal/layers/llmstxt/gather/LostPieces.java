package llmstxt.validator.internal.layers.llmstxt.gather;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.crawl.Crawl;
import llmstxt.validator.internal.crawl.LinkChecker;
import llmstxt.validator.internal.crawl.PageReader;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.limits.Workers;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.PageView;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** What one page's Markdown lacks of its HTML, found as a check finds it. */
final class LostPieces {
  /** How many other pages are compared, to tell the theme's passages from the page's own. */
  private static final int OTHER_PAGES = 4;

  private final LinkChecker checker;
  private final LinkContexts contexts;
  private final PageReader reader;

  LostPieces(Crawl crawl, LinkChecker checker, LinkContexts contexts) {
    this.checker = checker;
    this.contexts = contexts;
    reader = new PageReader(crawl, Limits.PAGE_BYTES);
  }

  /** Null for a page of another site, which a check does not compare either. */
  PageView.@Nullable Loss of(HttpUrl url, Document file) {
    if (!isOwnPage(url)) {
      return null;
    }
    OtherForms forms = new OtherForms(checker.pairs(), List.of(url), this::check, true);
    return read(forms, url, true)
        .then(
            reading -> {
              Outcome<Comparison> both = reading.page().comparison();
              return both == null
                  ? Outcome.<Comparison>unknown(Obstacle.tooLarge(url))
                  : both.map(all -> withoutTheme(all, url, reading, forms, file));
            })
        .match(
            LostPieces::describe,
            why ->
                new PageView.Loss(
                    "no-other-form",
                    "The page was not found as both HTML and Markdown, so nothing was compared.",
                    List.of()),
            why ->
                new PageView.Loss(
                    "unknown", "We could not tell what was lost. " + why.sentence(), List.of()));
  }

  private boolean isOwnPage(HttpUrl url) {
    return checker.scope().isOwn(url) && !Urls.isLlmsFile(url);
  }

  private LinkChecker.Result check(HttpUrl url) {
    return checker.check(contexts.of(url));
  }

  private Outcome<PageReader.Reading> read(OtherForms forms, HttpUrl url, boolean everywhere) {
    LinkChecker.Result link = check(url);
    return link.verdict()
        .works(url)
        .then(
            ok ->
                isOwnPage(ok.url())
                        && link.fetched().obstacle() == null
                        && List.of(Content.Kind.MARKDOWN, Content.Kind.HTML)
                            .contains(ok.content().kind())
                    ? reader.read(link.fetched(), forms.of(url, link, everywhere), true)
                    : Outcome.no(url, "is no page with text of the site's own"));
  }

  private Comparison withoutTheme(
      Comparison both, HttpUrl url, PageReader.Reading page, OtherForms forms, Document file) {
    if (both.lost().stream().noneMatch(piece -> piece.kind() == Comparison.Kind.PASSAGE)) {
      return both;
    }
    List<HttpUrl> others =
        Sample.order(file).stream()
            .filter(other -> isOwnPage(other) && !other.equals(url))
            .limit(OTHER_PAGES)
            .toList();
    List<Outcome<PageReader.Reading>> readings =
        Workers.map(others, other -> read(forms, other, false));
    Map<HttpUrl, PageReader.Reading> read = new HashMap<>(Map.of(url, page));
    for (int i = 0; i < others.size(); i++) {
      if (readings.get(i) instanceof Outcome.Yes<PageReader.Reading> reading) {
        read.put(others.get(i), reading.value());
      }
    }
    return requireNonNull(requireNonNull(RepeatedPassages.leftOut(read).get(url)).compared());
  }

  private static PageView.Loss describe(Comparison both) {
    String share =
        both.lost().isEmpty()
            ? "nothing"
            : Math.max(1, 100L * both.lostSize() / Math.max(1, both.size())) + "%";
    return new PageView.Loss(
        "compared",
        "The Markdown at "
            + Texts.quote(both.markdown())
            + " lacks "
            + share
            + " of the text of the HTML at "
            + Texts.quote(both.page())
            + ".",
        both.lost().stream()
            .map(
                piece ->
                    new PageView.Piece(
                        Texts.id(piece.kind()),
                        piece.count(),
                        piece.start().isEmpty() ? null : Texts.clean(piece.start())))
            .toList());
  }
}

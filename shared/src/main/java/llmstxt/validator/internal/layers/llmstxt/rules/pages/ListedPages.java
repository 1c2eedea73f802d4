package llmstxt.validator.internal.layers.llmstxt.rules.pages;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.Pages;
import llmstxt.validator.internal.rules.Findings;
import llmstxt.validator.internal.rules.Occurrence;
import llmstxt.validator.internal.text.Texts;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** The working links of a file and its nested indexes, one for each page. */
public final class ListedPages {
  final LlmsFile top;
  final Pages pages;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, Comparison> byHeading = new HashMap<>();

  /**
   * A page's first link.
   *
   * @param index the nested index that has the link; null for the main file
   * @param page null unless it is the site's own, and was read
   */
  record Entry(@Nullable LlmsFile index, Link link, LinkVerdict.Ok ok, @Nullable ListedPage page) {
    /** Adds an occurrence at the link, about the page at {@code url}. */
    Occurrence add(Findings findings, HttpUrl url, String template, Object... arguments) {
      Occurrence found = findings.add(link, template, arguments).at(url).harming(link.url());
      if (index != null) {
        found.inIndex(index.document().url(), index.source());
      }
      return found;
    }
  }

  public ListedPages(LlmsFile top) {
    this.top = top;
    pages = top.around().pages();
    Set<HttpUrl> seen = new HashSet<>();
    top.withNested()
        .forEach(
            file ->
                file.linksThatAre(LinkVerdict.Ok.class)
                    .forEach(
                        (link, ok) -> {
                          ListedPage page = pages.listed().get(link.url());
                          if (!Urls.isLlmsFile(ok.url())
                              && seen.add(page == null ? ok.url() : page.markdownUrl())) {
                            entries.add(
                                new Entry(
                                    file.document().url().equals(top.document().url())
                                        ? null
                                        : file,
                                    link,
                                    ok,
                                    page));
                          }
                        }));
    pages
        .comparisons()
        .forEach(both -> byHeading.putIfAbsent(Texts.letters(both.pageHeading()), both));
  }

  List<Entry> entries() {
    return entries;
  }

  /** The site's own pages that were read. */
  void forEach(BiConsumer<Entry, ListedPage> action) {
    entries.forEach(
        entry -> Optional.ofNullable(entry.page()).ifPresent(page -> action.accept(entry, page)));
  }

  void forEachCompared(BiConsumer<Entry, Comparison> action) {
    forEach(
        (entry, page) ->
            Optional.ofNullable(page.compared()).ifPresent(both -> action.accept(entry, both)));
  }

  /**
   * Whether the Markdown has another title, and other text in place of the page's. Pages from one
   * template share most of their words, so another page's title is evidence enough.
   */
  boolean holdsOtherPage(Comparison both) {
    String own = Texts.letters(both.pageHeading());
    String title = Texts.letters(both.markdownHeading());
    return !own.isEmpty()
        && !title.isEmpty()
        && !title.contains(own)
        && !own.contains(title)
        && both.same() * 2 < both.size()
        && both.extra() * 2 > both.size() - both.same()
        && (byHeading.containsKey(title)
            || (both.lostSize() > 0.8 * both.size() && !isFrontPage(both)));
  }

  /** A front page often has a design of its own, whose words its Markdown need not have. */
  boolean isFrontPage(Comparison both) {
    return Urls.pageKey(both.page()).equals(Urls.pageKey(Urls.at(top.document().url(), ".")));
  }
}

package llmstxt.validator.internal.crawl;

import static java.util.Objects.requireNonNull;

import java.util.List;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.Content;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.fetch.Answer;
import llmstxt.validator.internal.page.Anchors;
import llmstxt.validator.internal.page.Bodies;
import llmstxt.validator.internal.page.Page;
import okhttp3.HttpUrl;

/** Checks that the "#fragment" of a link exists, on the site's own pages only. */
final class FragmentChecker {
  private final Crawl crawl;
  private final SiteScope scope;

  FragmentChecker(Crawl crawl, SiteScope scope) {
    this.crawl = crawl;
    this.scope = scope;
  }

  /** The verdict, with the fragments that match no anchor added as flaws. */
  LinkVerdict.Ok check(LinkVerdict.Ok ok, Fetched fetched, LinkContext context) {
    Content.Kind kind = ok.content().kind();
    // A redirect to another page may carry a fragment of its own, which then takes over.
    if (context.fragments().isEmpty()
        || (kind != Content.Kind.HTML && kind != Content.Kind.MARKDOWN)
        || !scope.isOwn(ok.url())
        || !Urls.slug(ok.url()).equals(Urls.slug(context.url()))) {
      return ok;
    }
    Anchors anchors = requireNonNull(fetched.summary()).anchors();
    List<String> missing = anchors.lack(context.fragments(), kind == Content.Kind.HTML);
    return new LinkVerdict.Ok(
        ok.url(),
        ok.moved(),
        ok.content()
            .withMissing(
                missing.isEmpty() || anchors.areAll()
                    ? Outcome.yes(missing)
                    : inWholePage(ok.url(), missing)));
  }

  /** One at a time, since each may take megabytes. */
  private synchronized Outcome<List<String>> inWholePage(HttpUrl url, List<String> fragments) {
    Fetched whole = crawl.get(Purpose.WHOLE_PAGE, url);
    if (whole.obstacle() != null) {
      return Outcome.unknown(whole.obstacle());
    }
    Page page = requireNonNull(whole.page());
    boolean isWhole = !page.traits().contains(Page.Trait.CUT);
    // The text of a page that is too large to parse still shows its ids.
    List<String> names =
        isWhole
            ? page.anchors()
            : Anchors.inText(Bodies.text(((Answer.Served) whole.answer()).body()), page.passages());
    List<String> missing =
        Anchors.of(names, names.size(), isWhole).lack(fragments, whole.html() != null);
    return missing.isEmpty() || isWhole
        ? Outcome.yes(missing)
        : Outcome.unknown(Obstacle.tooLarge(url));
  }
}

package llmstxt.validator.internal.layers.llmstxt.judge;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.document.Addresses;
import llmstxt.validator.internal.document.Document;
import llmstxt.validator.internal.document.Item;
import llmstxt.validator.internal.document.Link;
import llmstxt.validator.internal.document.Source;
import llmstxt.validator.internal.document.Span;
import llmstxt.validator.internal.evidence.Comparison;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.ListedPage;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.PageWords;
import llmstxt.validator.internal.layers.llmstxt.evidence.LlmsFile;
import llmstxt.validator.internal.layers.llmstxt.evidence.SiteWords;
import llmstxt.validator.internal.limits.Limits;
import llmstxt.validator.internal.rules.Edit;
import llmstxt.validator.internal.text.Markdown;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.report.Improvement;
import okhttp3.HttpUrl;

/**
 * Adds to a file what its site supplied: descriptions, a summary, names for bare addresses, and
 * addresses that were seen to work. It replaces none of the owner's words, and adds no other link.
 * What would replace the owner's choice is only offered.
 */
final class Improver {
  /** What follows a link that has no description: perhaps a lone separator, or a comment. */
  private static final Pattern NO_NOTES =
      Pattern.compile("(?:[ \\t]*+[:.-])?(?:[ \\t]*+\\z|(?=\\s*+<!--))");

  private final LlmsFile file;
  private final Document document;
  private final Source source;
  private final Set<HttpUrl> unnamed;
  private final Map<HttpUrl, LinkVerdict.Ok> working = new HashMap<>();
  private final SiteWords words;
  private final List<Proposal> proposals = new ArrayList<>();
  private final List<Improvement.Left> left = new ArrayList<>();

  /** One change, not yet made. */
  record Proposal(String kind, Edit edit, HttpUrl from, String how, boolean isOffer) {}

  /** {@code proposals} are in the file's order. */
  record Result(List<Proposal> proposals, List<Improvement.Left> left, int pagesRead) {}

  /**
   * {@code fixed} is {@code original} after the safe edits, which give a bare URL itself as its
   * link name.
   */
  Improver(LlmsFile original, LlmsFile fixed) {
    file = fixed;
    document = fixed.document();
    source = fixed.source();
    unnamed =
        original.document().entries().stream()
            .filter(item -> !requireNonNull(item.link()).isNamed() && item.before().length() == 0)
            .flatMap(item -> Stream.ofNullable(requireNonNull(item.link()).url()))
            .collect(toSet());
    fixed
        .linksThatAre(LinkVerdict.Ok.class)
        .forEach((link, ok) -> working.put(requireNonNull(link.url()), ok));
    fixed.around().correctionsThatWork().forEach(correction -> working.putAll(correction.tried()));
    Map<HttpUrl, PageWords> pages = new HashMap<>();
    working.values().forEach(ok -> pages.putIfAbsent(Urls.pageOf(ok.url()), ok.content().words()));
    front().ifPresent(front -> pages.putIfAbsent(Urls.at(document.url(), "."), front));
    words = new SiteWords(pages.values());
  }

  private Optional<PageWords> front() {
    return Optional.ofNullable(file.around().front()).flatMap(Outcome::seen);
  }

  Result improve() {
    proposals.addAll(new OpeningImprover(document, front(), words).propose(left::add));
    Set<HttpUrl> listed = new HashSet<>(document.targets().keySet());
    Map<HttpUrl, Boolean> mayMove = new HashMap<>();
    for (Link link : document.links()) {
      LinkVerdict.Ok ok = link.url() == null ? null : working.get(link.url());
      boolean isDead = file.verdict(link) instanceof LinkVerdict.Broken;
      boolean isElsewhere = ok != null && (ok.moved() || !ok.equals(file.verdict(link)));
      // Where the working address is listed too, the change would make two links of one.
      if (ok != null
          && isElsewhere
          && link.form() == Link.Form.INLINE
          && mayMove.computeIfAbsent(link.url(), url -> listed.add(ok.url()))) {
        change(
            "address",
            link.target(),
            Edit.destination(address(link, ok.url())),
            ok.url(),
            isDead ? "it works, where the listed address is dead" : "the page now stands there");
      } else if (isDead) {
        leave(
            link,
            Message.of(
                "{} is dead, and no other address was seen to work. Correct it, or remove it.",
                link.address()));
      } else if (ok != null && ok.content().isPage() && link.form() == Link.Form.INLINE) {
        offerMarkdown(link, listed);
      }
    }
    document.items().stream().filter(Item::isOffered).forEach(this::describe);
    proposals.removeIf(proposal -> !source.isOneLine(proposal.edit().span()));
    proposals.sort(
        Comparator.comparingInt((Proposal proposal) -> proposal.edit().span().start())
            .thenComparingInt(proposal -> proposal.edit().span().end()));
    left.sort(Comparator.comparingInt(Improvement.Left::line));
    return new Result(
        List.copyOf(proposals), left.stream().limit(Limits.OUTLINE_LINKS).toList(), working.size());
  }

  /** Markdown seldom has the page's anchors, so a link to one stays. */
  private void offerMarkdown(Link link, Set<HttpUrl> listed) {
    ListedPage page = file.around().pages().listed().get(link.url());
    Comparison both = page == null ? null : page.compared();
    if (both != null
        && both.isSound()
        && link.fragment().isEmpty()
        && listed.add(both.markdown())) {
      proposals.add(
          new Proposal(
              "address",
              new Edit(link.target(), Edit.destination(address(link, both.markdown()))),
              both.markdown(),
              "the page's Markdown",
              true));
    }
  }

  /**
   * A relative link stays relative, so that checking a preview writes no preview's host into the
   * file.
   */
  private String address(Link link, HttpUrl to) {
    boolean staysHere = link.isRelative() && Urls.sameOrigin(to, requireNonNull(link.url()));
    String fragment =
        Addresses.withSuffixBeforeFragment(link) == null
            ? link.fragment()
            : link.fragment().replaceFirst("(?:/?index)?(?:\\.html)?\\.md$", "");
    return to.toString().substring(staysHere ? Urls.origin(to).length() : 0) + fragment;
  }

  private void describe(Item item) {
    Link link = requireNonNull(item.link());
    LinkVerdict.Ok ok = link.url() == null ? null : working.get(link.url());
    PageWords page = ok == null ? PageWords.NONE : ok.content().words();
    String name = link.name();
    String title = words.name(page, document.name());
    if (ok != null
        && link.form() == Link.Form.INLINE
        && !title.isEmpty()
        && !title.equals(name)
        && link.fragment().length() <= 1) {
      boolean hasNoName = unnamed.contains(link.url()) && link.destination().contains(name);
      if (hasNoName || isSlug(name, ok.url(), title)) {
        Span span = new Span(link.span().start() + 1, link.target().start() - "](".length());
        proposals.add(
            new Proposal(
                "name",
                new Edit(span, Markdown.escapeInFile(title)),
                ok.url(),
                "its title",
                !hasNoName));
        name = hasNoName ? title : name;
      }
    }
    if (document.isDescribed(item)
        || !link.isNamed()
        || (item.section() < 0 && !document.sections().isEmpty())) {
      return;
    }
    // A page's description does not fit a link to one of its sections.
    SiteWords.Description description =
        link.fragment().length() > 1 ? null : words.description(page, name).orElse(null);
    Matcher gap = source.match(NO_NOTES, item.after());
    if (ok != null && description != null && gap.lookingAt()) {
      change(
          "description",
          new Span(gap.start(), gap.end()),
          ": " + Markdown.escapeInFile(description.text()),
          ok.url(),
          description.how());
    } else if (link.url() != null && !(file.verdict(link) instanceof LinkVerdict.Broken)) {
      leave(
          link,
          Message.of(
              ok == null
                  ? "{} was not read, so it still has no description. A check of all links may find"
                      + " one."
                  : "{} has no words of its own to describe it. Write a description.",
              link.address()));
    }
  }

  /**
   * A name such as "getting-started" or "intro.md". One that the title spells so, as a function's,
   * is meant.
   */
  private static boolean isSlug(String name, HttpUrl url, String title) {
    return !name.contains(" ")
        && !title.contains(name)
        && (Urls.slug(url).equals(name)
            || Urls.decodedPath(url).endsWith("/" + name)
            || Urls.pageKey(url).endsWith("/" + name));
  }

  private void change(String kind, Span span, String text, HttpUrl from, String how) {
    proposals.add(new Proposal(kind, new Edit(span, text), from, how, false));
  }

  private void leave(Link link, Message why) {
    left.add(new Improvement.Left(source.line(link.span().start()), why.toString()));
  }
}

package llmstxt.validator.internal.layers.llmstxt.evidence;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import llmstxt.validator.LinkMode;
import llmstxt.validator.internal.address.Urls;
import llmstxt.validator.internal.evidence.LinkVerdict;
import llmstxt.validator.internal.evidence.Obstacle;
import llmstxt.validator.internal.evidence.OpenQuestion;
import llmstxt.validator.internal.evidence.Outcome;
import llmstxt.validator.internal.evidence.Reason;
import llmstxt.validator.internal.evidence.Robots;
import llmstxt.validator.internal.text.Message;
import llmstxt.validator.internal.text.Texts;
import llmstxt.validator.report.Unanswered;
import org.jspecify.annotations.Nullable;

/** Lists what stayed unknown in following an llms.txt, what bears on the score first. */
public final class OpenQuestions {
  /** A report has only the sentence, so kept reports are read by these words too. */
  private static final String INDEX = "A nested index ";

  private static final String ROBOTS = "It is not known what robots.txt allows.";

  private static final int FEW_LINKS = 3;

  private final List<OpenQuestion> openQuestions = new ArrayList<>();

  private OpenQuestions() {}

  static List<OpenQuestion> about(LlmsFile top, LinkMode links) {
    OpenQuestions open = new OpenQuestions();
    top.withNested().forEach(open::end);
    if (links != LinkMode.NONE) {
      open.links(top);
    }
    top.withNested()
        .flatMap(file -> file.around().nested().stream())
        .flatMap(index -> index.unanswered().stream())
        .forEach(open::index);
    top.withNested().forEach(open::pages);
    SiteFacts around = top.around();
    open.inside(around.pages());
    open.robots(around.robots());
    around
        .corrections()
        .forEach(
            correction ->
                open.add(correction, "A likely correction of dead links could not be tried."));
    around.markdown().stream()
        .flatMap(trial -> trial.ways().values().stream())
        // Where one way works, a lasting refusal of another changes nothing that is reported.
        .filter(
            way ->
                way.unanswered().filter(Obstacle::mayPass).isPresent() || !around.servesMarkdown())
        .forEach(way -> open.add(way, "It is not known whether a page has a Markdown version."));
    if (around.coverage() == null || around.coverage().source() != Coverage.Source.FOLDER) {
      open.add(around.sitemap(), "The sitemap could not be read in full.");
    }
    open.add(around.full(), "It is not known whether there is an llms-full.txt.");
    return open.openQuestions;
  }

  public static boolean isOfIndex(Unanswered question) {
    return question.message().startsWith(INDEX);
  }

  public static boolean isOfRobots(Unanswered question) {
    return question.message().startsWith(ROBOTS);
  }

  private void add(@Nullable Outcome<?> outcome, String summary) {
    if (outcome != null) {
      outcome.unanswered().ifPresent(why -> openQuestions.add(why.leaves(summary)));
    }
  }

  /** A limit of ours may hide that agents are shut out, so the check cannot pass. */
  private void robots(@Nullable Outcome<Robots> robots) {
    Optional.ofNullable(robots)
        .flatMap(Outcome::unanswered)
        .ifPresent(
            why -> {
              OpenQuestion question = why.leaves(ROBOTS);
              openQuestions.add(
                  why.isOurs() && !question.wasChosen() ? question.cuttingShort() : question);
            });
  }

  private void cutShort(Reason reason, String summary, Object... numbers) {
    openQuestions.add(
        new OpenQuestion(reason, reason.id(), Message.of(summary, numbers).toString(), null, true));
  }

  private void end(LlmsFile file) {
    if (file.isCut()) {
      cutShort(
          Reason.FILE_CUT, "A file is larger than this checker reads, so its end was not checked.");
    }
  }

  /** An index that the site closes to readers is like any other link without a verdict. */
  private void index(Obstacle why) {
    OpenQuestion question =
        why.leaves(
            INDEX
                + (why.reason() == Reason.INDEX_LIMIT
                    ? "lies past the limits of one check."
                    : "could not be read."));
    boolean isClosed =
        !why.mayPass()
            && (why.cause() == Obstacle.Cause.BLOCKED || why.cause() == Obstacle.Cause.LOGIN);
    openQuestions.add(isClosed ? question : question.cuttingShort());
  }

  /**
   * A few links without a verdict are only reported link by link. More than that cut the check
   * short.
   */
  private void links(LlmsFile top) {
    LinkTally links = new LinkTally(top);
    int before = openQuestions.size();
    int seen = links.withVerdict();
    List<Obstacle> unverified = links.obstacles(LinkVerdict.Unverified.class);
    List<Obstacle> outage =
        unverified.stream()
            .filter(
                why ->
                    why.mayPass()
                        && why.url() != null
                        && Urls.sameSite(why.url(), top.document().url()))
            .toList();
    if (unverified.size() > seen) {
      cutShort(Reason.LINKS_UNVERIFIED, "Most of the links that were asked gave no verdict.");
    } else if (outage.size() > FEW_LINKS && outage.size() * 10 > seen) {
      boolean isLimiter = outage.stream().anyMatch(why -> why.reason() == Reason.RATE_LIMITED);
      cutShort(
          isLimiter ? Reason.RATE_LIMITED : Reason.LINKS_UNVERIFIED,
          (isLimiter ? "The site's rate limiter" : "The site's errors or time-outs")
              + " left {} links without a verdict.",
          outage.size());
    }
    links.obstacles(LinkVerdict.Unchecked.class).stream()
        .filter(limit -> !limit.leaves("").wasChosen())
        .collect(
            groupingBy(limit -> limit.leaves("").reason(), LinkedHashMap::new, Collectors.toList()))
        .values()
        .forEach(same -> openQuestions.add(same.get(0).leaves(stopped(same)).cuttingShort()));
    if (openQuestions.size() > before) {
      return;
    }
    List<OtherBase> elsewhere =
        top.withNested().flatMap(file -> OtherBase.in(file).stream()).toList();
    if (unverified.size() + links.relative() > seen) {
      cutShort(
          Reason.LINKS_RELATIVE,
          "Most links are relative, and the draft does not say where it will be served.");
    } else if (elsewhere.size() > Math.min(FEW_LINKS, seen - unverified.size())
        || elsewhere.stream().anyMatch(OtherBase::hasLostBasePath)) {
      cutShort(
          Reason.LINKS_OTHER_BASE,
          "Links that seem meant for this folder lead outside it, and the check is offline.");
    } else if (seen == 0 && links.total() > 0) {
      cutShort(
          Reason.NO_LINK_CHECKED,
          "No link was checked, because all lead to addresses that this run may not ask.");
    }
  }

  private static String stopped(List<Obstacle> limits) {
    return Texts.count(limits.size(), "link")
        + (limits.size() == 1 ? " was" : " were")
        + " not checked, because "
        + (limits.get(0).nature() == Obstacle.Nature.OUT_OF_TIME
            ? "time ran out."
            : "a limit on requests was reached.");
  }

  /** A limit of ours may hide a page that lost its text, so the check cannot pass. */
  private void inside(Pages pages) {
    inside(pages.unread().stream(), "The text of a listed page could not be read.");
    inside(
        pages.listed().values().stream()
            .flatMap(page -> Stream.ofNullable(page.comparison()))
            .flatMap(comparison -> comparison.unanswered().stream()),
        "A page could not be compared with its other form.");
    inside(pages.innerLinks().unanswered().stream(), "A link inside a page could not be checked.");
    inside(
        Stream.ofNullable(pages.wrongAddress()).flatMap(control -> control.unanswered().stream()),
        "It is not known what a wrong Markdown address answers.");
  }

  private void inside(Stream<Obstacle> obstacles, String summary) {
    for (Obstacle why :
        Obstacle.onePerReason(
            obstacles.filter(why -> why.mayPass() && !why.leaves(summary).wasChosen()))) {
      OpenQuestion question = why.leaves(summary);
      if (!why.isOurs()) {
        openQuestions.add(question);
      } else if (openQuestions.stream()
          .noneMatch(said -> said.cutsShort() && said.reason() == question.reason())) {
        openQuestions.add(question.cuttingShort());
      }
    }
  }

  /** What stayed unknown about pages that did answer. */
  private void pages(LlmsFile file) {
    file.linksThatAre(LinkVerdict.Unverified.class).values().stream()
        .map(LinkVerdict.Unverified::control)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            control ->
                openQuestions.add(
                    control.leaves(
                        "It is not known whether the site answers every address with one page, or"
                            + " whether a short page is whole.")));
    file.linksThatAre(LinkVerdict.Ok.class).values().stream()
        .map(ok -> ok.content().fragmentsUnknown())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(
            why ->
                openQuestions.add(
                    why.leaves("It is not known whether a page has the part that a link names.")));
  }
}

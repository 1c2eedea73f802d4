// The first screen of a report: the score, what an agent gets, and the one thing to do first.

/** @import { Finding, Report } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { badge, count, el, outsideLink, pathOf, scoreTone } from "./dom.js";
import { SCORE_PARTS } from "./labels.js";

/**
 * @typedef {object} Extras
 * @property {Child[]} [notes] what the score must not be read without
 * @property {(finding: Finding) => Child[]} [firstStep] the buttons that start on a finding
 * @property {Child[]} [actions]
 */

/** Where no link was asked, only the text was rated, and the score has one part. @param {Report} report */
const scoreParts = ({ deductions, llmsTxt: { links } }) =>
  links &&
  links.total > links.unchecked &&
  el(
    "ul",
    { class: "score-parts" },
    el("li", { class: "soft" }, el("a", { href: "/guides/rules.html" }, "Points lost"), ":"),
    Object.entries(SCORE_PARTS).map(([id, { label }]) => {
      const lost = deductions.reduce(
        (sum, { part, points }) => sum + (part === id ? points : 0),
        0,
      );
      return el("li", {}, badge(`${label} ${lost}`, lost > 0 ? "warn" : "plain outline"));
    }),
  );

/**
 * @param {{finding: Finding, id: string}} first
 * @param {Extras["firstStep"]} firstStep
 */
function firstView({ finding, id }, firstStep) {
  const { headline, file, line, points, remedy } = finding;
  const buttons = firstStep?.(finding) ?? [];
  const facts = [
    line &&
      `${finding.count > 1 ? "From line" : "Line"} ${line}${file ? ` of ${pathOf(file)}` : ""}`,
    !line && finding.count === 1 && finding.url && pathOf(finding.url),
    points > 0 && `worth ${count(points, "point")}`,
  ];
  return el(
    "div",
    { class: "first" },
    el("p", { class: "eyebrow" }, ["Do this first", ...facts].filter(Boolean).join(" · ")),
    el("p", { class: "headline" }, headline),
    el("p", { class: "remedy" }, remedy),
    el(
      "div",
      { class: "actions" },
      buttons,
      el(
        "a",
        { href: `#${id}`, class: buttons.length > 0 ? "" : "button primary" },
        buttons.length > 0 ? "Details" : "See how to fix it",
      ),
    ),
  );
}

/**
 * @param {Report} report
 * @param {{finding: Finding, id: string} | undefined} first
 * @param {Child} picture
 * @param {Extras} extras
 */
export function overview(report, first, picture, { notes = [], firstStep, actions = [] }) {
  const { score, llmsTxt, incomplete, figures } = report;
  const dial = el(
    "p",
    { class: "dial" },
    el("strong", {}, score === null ? "?" : String(score)),
    el("span", { class: "soft" }, score === null ? "no score" : " out of 100"),
  );
  dial.style.setProperty("--share", String(score ?? 0));
  const address = llmsTxt.url ?? report.url;
  return el(
    "div",
    { class: `card overview ${scoreTone(report.decision.result === "undecided" ? null : score)}` },
    dial,
    el(
      "div",
      { class: "result" },
      el(
        "h2",
        { tabindex: "-1", dir: "auto" },
        llmsTxt.title ?? (report.url ? new URL(report.url).host : "Your draft"),
      ),
      el("p", { class: "verdict" }, report.verdict),
    ),
    el(
      "div",
      { class: "notes" },
      scoreParts(report),
      incomplete &&
        !report.next &&
        el(
          "p",
          { class: "notice warn" },
          el("span", {}, el("strong", {}, "Incomplete. "), incomplete),
        ),
      notes,
    ),
    first && firstView(first, firstStep),
    figures.length > 0 &&
      el(
        "div",
        { class: "glance" },
        el(
          "ul",
          { class: "figures" },
          figures.map((figure) => el("li", {}, figure)),
        ),
        picture,
      ),
    (actions.length > 0 || address) &&
      el(
        "div",
        { class: "actions along" },
        actions,
        address && el("span", { class: "soft" }, outsideLink(address)),
      ),
  );
}

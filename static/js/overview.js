// The first screen of a report: the score, one sentence about it, and the one thing to do first.

/** @import { Finding, Report } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { count, el, outsideLink, pathOf, scoreTone } from "./dom.js";

/**
 * @typedef {object} Extras
 * @property {Child[]} [notes] what the score must not be read without
 * @property {(finding: Finding) => Child[]} [firstStep] the buttons that start on a finding
 * @property {Child[]} [actions]
 */

/**
 * @param {Finding} finding
 * @param {Extras["firstStep"]} firstStep
 */
function first(finding, firstStep) {
  const { headline, file, line, points, remedy } = finding;
  const buttons = firstStep?.(finding) ?? [];
  const facts = [
    line &&
      `${finding.count > 1 ? "From line" : "Line"} ${line}${file ? ` of ${pathOf(file)}` : ""}`,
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
        { href: "#finding-1", class: buttons.length > 0 ? "" : "button primary" },
        buttons.length > 0 ? "Details" : "See how to fix it",
      ),
    ),
  );
}

/**
 * @param {Report} report
 * @param {Finding | undefined} worst
 * @param {Extras} extras
 */
export function overview(report, worst, { notes = [], firstStep, actions = [] }) {
  const { score, llmsTxt, incomplete } = report;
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
      incomplete &&
        !report.next &&
        el(
          "p",
          { class: "notice warn" },
          el("span", {}, el("strong", {}, "Incomplete. "), incomplete),
        ),
      notes,
    ),
    worst && (worst.points > 0 || worst.severity !== "info") && first(worst, firstStep),
    (actions.length > 0 || address) &&
      el(
        "div",
        { class: "actions along" },
        actions,
        address &&
          el(
            "span",
            { class: "soft" },
            outsideLink(address),
            llmsTxt.estimatedTokens !== undefined &&
              ` · about ${count(llmsTxt.estimatedTokens, "token")}`,
          ),
      ),
  );
}

// The corrected file, as a diff with the score that it would reach.

/** @import { Report } from "./types.js" */
import { diff } from "./diff.js";
import { button, count, el } from "./dom.js";
import { plain } from "./draft-file.js";
import { saveButtons } from "./save-buttons.js";

const MOST_ROWS = 2000;

/** @param {string} text */
const lines = (text) => plain(text).split("\n");

/**
 * The changed lines, each with one line around it.
 * @param {string} before
 * @param {string} after
 */
function rows(before, after) {
  const { changes, isWhole } = diff(lines(before), lines(after));
  const isChange = (/** @type {number} */ index) => (changes[index]?.sign ?? " ") !== " ";
  const further = el("span", { class: "gap" }, "The corrected file has further changes.");
  const shown = [];
  let line = 0;
  let last = -2;
  for (const [index, { sign, text }] of changes.entries()) {
    if (sign !== "+") line++;
    if (![index - 1, index, index + 1].some(isChange)) continue;
    if (shown.length >= MOST_ROWS) return [...shown, further];
    if (index > last + 1) shown.push(el("span", { class: "gap" }, `Line ${Math.max(1, line)}`));
    shown.push(el(sign === "-" ? "del" : sign === "+" ? "ins" : "span", {}, `${sign} ${text}`));
    last = index;
  }
  return isWhole ? shown : [...shown, further];
}

/**
 * @param {string} draft
 * @param {Report} report
 * @param {(fixed: string) => void} apply
 */
export function fixView(draft, { fixed, fix, score }, apply) {
  if (fixed === undefined)
    return fix?.omitted
      ? el("p", { class: "notice warn" }, `No corrected file: ${fix.omitted}`)
      : "";
  return el(
    "section",
    { class: "card" },
    el(
      "h2",
      {},
      fix?.score === score
        ? "Safe edits are ready"
        : `Safe edits would take the score from ${score} to ${fix?.score}`,
    ),
    el(
      "p",
      { class: "soft" },
      `They mend ${count(fix?.rules.length ?? 0, "kind")} of finding, and change nothing else. No word is invented, and no link is dropped.`,
    ),
    el(
      "div",
      { class: "diff", role: "region", "aria-label": "The changes", tabindex: "0" },
      rows(draft, fixed),
    ),
    el(
      "div",
      { class: "actions" },
      button("Apply to the draft", () => apply(fixed), "primary"),
      saveButtons("the corrected file", () => fixed),
    ),
  );
}

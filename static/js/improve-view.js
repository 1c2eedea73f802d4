// What the site itself can add to the file. The owner accepts or refuses each change.

/** @import { Change, Report } from "./types.js" */
import { button, count, el, outsideLink } from "./dom.js";
import { diff } from "./diff.js";
import { plain } from "./draft-file.js";
import { choiceBoxes } from "./choices.js";
import { saveButtons } from "./save-buttons.js";

/** @typedef {NonNullable<Report["improvement"]>} Improvement */

const LEFT_SHOWN = 200;

/**
 * @param {string[]} lines
 * @param {Change[]} changes in the order of the file
 */
function applied(lines, changes) {
  const result = [...lines];
  for (const { line, column, endColumn, text } of changes.toReversed())
    result[line - 1] =
      result[line - 1].slice(0, column - 1) + text + result[line - 1].slice(endColumn - 1);
  return plain(result.join("\n"));
}

/**
 * @param {string} text the change's line
 * @param {Change} change
 * @param {HTMLInputElement} box
 */
const changeView = (text, { kind, column, endColumn, text: added, from, how }, box) =>
  el(
    "li",
    {},
    el(
      "label",
      {},
      box,
      el(
        "code",
        {},
        text.slice(0, column - 1),
        endColumn > column && el("del", {}, text.slice(column - 1, endColumn - 1)),
        el("ins", {}, plain(added).trimEnd()),
        text.slice(endColumn - 1),
      ),
    ),
    el("p", { class: "soft" }, `The ${kind} is from `, outsideLink(from), ` (${how})`),
  );

/**
 * For each line of the corrected file that the safe edits left alone, its number in the draft.
 * @param {string[]} draft
 * @param {string[]} fixed
 */
function draftLines(draft, fixed) {
  /** @type {Map<number, number>} */
  const numbers = new Map();
  let [before, after] = [0, 0];
  for (const { sign } of diff(draft, fixed).changes) {
    if (sign !== "+") before++;
    if (sign !== "-") after++;
    if (sign === " ") numbers.set(after, before);
  }
  return numbers;
}

/** @param {Improvement["left"]} left @param {boolean} isOpen */
const leftView = (left, isOpen) =>
  left.length > 0 &&
  el(
    "details",
    isOpen ? { open: "" } : {},
    el("summary", {}, `Left for you to do: ${count(left.length, "thing")}`),
    el(
      "ul",
      {},
      left.slice(0, LEFT_SHOWN).map(({ message }) => el("li", {}, message)),
    ),
    left.length > LEFT_SHOWN && el("p", { class: "soft" }, "The rest are in the findings below."),
  );

/**
 * @param {string} draft
 * @param {Report} report
 * @param {(improved: string) => void} apply
 */
export function improveView(draft, { improvement, fixed, fix, score }, apply) {
  if (!improvement) return "";
  const { changes, offers, left, note, pagesRead } = improvement;
  const all = [...changes, ...offers];
  if (all.length + left.length === 0 && improvement.score !== undefined) return "";
  const original = plain(draft).split("\n");
  const lines = plain(fixed ?? draft).split("\n");
  const boxes = [...choiceBoxes(changes, true), ...choiceBoxes(offers, false)];
  const safeEdits = Object.assign(el("input", { type: "checkbox" }), { checked: true });
  /** @type {Map<number, number> | undefined} */
  let unedited;
  /** Without the safe edits, a change to a line that they touch cannot be made. @param {Change} change */
  const lineOf = ({ line }) =>
    safeEdits.checked ? line : (unedited ??= draftLines(original, lines)).get(line);
  const chosen = () => all.filter((change, index) => boxes[index].checked && lineOf(change));
  const result = () =>
    applied(
      safeEdits.checked ? lines : original,
      chosen()
        .map((change) => ({ ...change, line: lineOf(change) ?? 0 }))
        .toSorted((a, b) => a.line - b.line || a.column - b.column),
    );

  /** The service has scored all changes together, and none. Between those, the points are shares. */
  function outcome() {
    if (all.length === 0)
      return pagesRead > 0 ? "The site has nothing to add" : "No page of the site could be read";
    const taken = chosen();
    if (taken.length === 0) return "No change from the site is chosen";
    const isScored =
      safeEdits.checked &&
      taken.length === changes.length &&
      taken.every((change, index) => change === changes[index]);
    const start = (safeEdits.checked ? fix?.score : undefined) ?? score ?? 0;
    const estimate = Math.min(
      100,
      Math.round(taken.reduce((sum, { points }) => sum + points, start)),
    );
    return `${count(taken.length, "change")} from the site would take the score from ${score} to ${isScored ? improvement?.score : `about ${estimate}`}`;
  }

  /** @type {(from: number, to?: number) => HTMLElement} */
  const list = (from, to) =>
    el(
      "ul",
      { class: "proposals" },
      all
        .slice(from, to)
        .map((change, index) => changeView(lines[change.line - 1], change, boxes[from + index])),
    );
  const heading = el("h2", { tabindex: "-1", "aria-live": "polite" }, outcome());
  const card = el(
    "section",
    { class: "card", id: "improve" },
    heading,
    note && el("p", { class: "notice warn" }, note),
    all.length > 0 && [
      el(
        "p",
        { class: "soft" },
        "Every word is the site's own. Clear the box of a change that you do not want.",
      ),
      el(
        "div",
        { class: "actions" },
        button("Apply the chosen changes", () => apply(result()), "primary"),
        saveButtons("the improved file", result),
      ),
    ],
    changes.length > 0 && list(0, changes.length),
    offers.length > 0 && [
      el("h3", {}, "Offered, and off unless you tick them"),
      el("p", { class: "soft" }, "These replace a name or an address that you chose."),
      button("Tick all offers", () =>
        boxes.slice(changes.length).forEach((box) => box.checked || box.click()),
      ),
      list(changes.length),
    ],
    all.length > 0 &&
      fixed &&
      el("p", {}, el("label", {}, safeEdits, " Also make the safe edits, which are shown below")),
    leftView(left, all.length === 0),
  );
  card.addEventListener("change", () => {
    all.forEach((change, index) => (boxes[index].disabled = !lineOf(change)));
    heading.textContent = outcome();
  });
  return card;
}

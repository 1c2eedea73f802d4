// What the site itself can add to the file. The owner accepts or refuses each change.

/** @import { Change, Report } from "./types.js" */
import { button, count, el, outsideLink } from "./dom.js";
import { plain } from "./draft-file.js";
import { choiceBoxes } from "./choices.js";
import { saveButtons } from "./save-buttons.js";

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
 * @param {string} draft
 * @param {Report} report
 * @param {(improved: string) => void} apply
 */
export function improveView(draft, { improvement, fixed, score }, apply) {
  if (!improvement) return "";
  const { changes, left, note } = improvement;
  if (changes.length + left.length === 0 && improvement.score !== undefined) return "";
  const lines = plain(fixed ?? draft).split("\n");
  const boxes = choiceBoxes(changes);
  const result = () =>
    applied(
      lines,
      changes.filter((_, index) => boxes[index].checked),
    );
  return el(
    "section",
    { class: "card", id: "improve" },
    el(
      "h2",
      { tabindex: "-1" },
      changes.length === 0
        ? "The site has nothing to add"
        : `${count(changes.length, "change")} from the site would take the score from ${score} to ${improvement.score}`,
    ),
    note && el("p", { class: "notice warn" }, note),
    changes.length > 0 && [
      el(
        "p",
        { class: "soft" },
        "Every word is the site's own, and none of yours is replaced. Clear the box of a change that you do not want.",
        fixed && " The safe edits are made too.",
      ),
      el(
        "div",
        { class: "actions" },
        button("Apply the chosen changes", () => apply(result()), "primary"),
        saveButtons("the improved file", result),
      ),
      el(
        "ul",
        { class: "proposals" },
        changes.map((change, index) => changeView(lines[change.line - 1], change, boxes[index])),
      ),
    ],
    left.length > 0 &&
      el(
        "details",
        changes.length === 0 ? { open: "" } : {},
        el("summary", {}, `Left for you to do: ${count(left.length, "thing")}`),
        el(
          "ul",
          {},
          left.slice(0, LEFT_SHOWN).map(({ message }) => el("li", {}, message)),
        ),
        left.length > LEFT_SHOWN &&
          el("p", { class: "soft" }, "The rest are in the findings below."),
      ),
  );
}

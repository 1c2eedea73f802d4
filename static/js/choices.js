// The owner's choice for each proposed change. A refusal belongs to the words and the page that
// they are from, so it holds through edits, reloads and other drafts of the same site.

/** @import { Change } from "./types.js" */
import { el } from "./dom.js";
import { plain } from "./draft-file.js";
import { forget, keep, recall } from "./storage.js";

const FORMAT = 1;

/**
 * A checkbox for each change. It keeps its usual state, unless the owner has chosen the other.
 * @param {Change[]} changes
 * @param {boolean} isUsuallyOn
 */
export function choiceBoxes(changes, isUsuallyOn) {
  /** One page can give the same words to several links. @type {Map<string, number>} */
  const seen = new Map();
  return changes.map(({ kind, from, text }) => {
    const name = JSON.stringify([kind, from, plain(text).trim()]);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const key = `${isUsuallyOn ? "refusal" : "acceptance"}/${FORMAT}/${name}/${seen.get(name)}`;
    const box = el("input", { type: "checkbox" });
    box.checked = isUsuallyOn === !recall(key);
    box.addEventListener("change", () =>
      box.checked === isUsuallyOn ? forget(key) : keep(key, { format: FORMAT }),
    );
    return box;
  });
}

// Shows what the browser keeps: the list of earlier drafts, and a warning where it cannot keep all.

/** @import { Draft } from "./types.js" */
import { byId, count, el } from "./dom.js";
import { deleteDraft, storedDrafts } from "./draft-store.js";
import { draft } from "./drafts.js";
import { unkept } from "./storage.js";

const list = byId("earlier", HTMLSelectElement);
const warning = byId("unkept", HTMLElement);
const NOT_KEPT = el(
  "p",
  { class: "notice warn" },
  "This browser cannot keep all of your work: its storage is full or turned off. Download each draft that you need before you leave, or delete earlier drafts to make room.",
);
/** The draft that the list leaves out. */
let current = "";

/** @param {Draft} earlier */
function label({ text, savedAt }) {
  const time = new Date(savedAt).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  const lines = text.trim().split("\n");
  return text
    ? `${lines[0].slice(0, 30)} (${count(lines.length, "line")}, ${time})`
    : `A file that is not UTF-8 (${time})`;
}

/** @param {string} [chosen] the id to leave selected */
function showList(chosen) {
  current = draft.id;
  const others = storedDrafts().filter(({ id }) => id !== current);
  list.replaceChildren(
    ...others.map((other) => new Option(label(other), other.id, false, other.id === chosen)),
  );
  byId("earlier-drafts", HTMLElement).hidden = others.length === 0;
}

export function showKept() {
  // Reading every draft at each keystroke would be slow.
  if (draft.id !== current) showList();
  if (unkept().length === 0) warning.replaceChildren();
  else if (!warning.hasChildNodes()) warning.append(NOT_KEPT);
}

/** @param {(earlier: Draft) => void} open */
export function onBringBack(open) {
  byId("bring-back", HTMLButtonElement).addEventListener("click", () => {
    const chosen = storedDrafts().find(({ id }) => id === list.value);
    if (chosen) open(chosen);
  });
}

byId("delete", HTMLButtonElement).addEventListener("click", () => {
  const { value, text } = list.selectedOptions[0];
  if (!confirm(`Delete “${text}” for good?`)) return;
  deleteDraft(value);
  showList();
  showKept();
});
addEventListener("storage", () => showList(list.value));
// Any field may have stored something: the address, or the box of a proposed change.
for (const type of ["input", "change"]) addEventListener(type, showKept);
addEventListener("beforeunload", (event) => {
  // A file that was only opened can be opened again.
  if (unkept().some(({ isEdited }) => isEdited !== false)) event.preventDefault();
});

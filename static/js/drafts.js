// The draft, its history for undo, and the drafts that this browser keeps.

import { keep, recall } from "./storage.js";

const KEY = "drafts/1";
const KEPT = 10;
const STEPS = 100;
const TYPING_RUN_MS = 1000;

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {string} text
 * @property {string} url where it will be served
 * @property {boolean} isEdited whether it holds work that exists nowhere else
 * @property {string} [bytes] the file that it was opened from, one character a byte, until it is edited
 * @property {Record<string, string>} [live] the query of the report that it came from, until it is edited
 * @property {Record<string, string>} [dead] the addresses that were dead at the last check of links, and why
 * @property {number} savedAt
 */

/** The newest first. @returns {Draft[]} */
export const kept = () => recall(KEY) ?? [];

/** @type {(content?: Partial<Draft>) => Draft} */
export const newDraft = (content) => ({
  text: "",
  url: "",
  isEdited: false,
  ...content,
  id: `${Date.now()}-${Math.random()}`,
  savedAt: 0,
});

/** After a reload, this tab's own draft. In a new tab, the newest. */
export let draft = kept().find(({ id }) => id === history.state?.draft) ?? kept()[0] ?? newDraft();
/** False while the browser will not keep the draft. */
export let isKept = true;

/** When this tab last read or wrote each draft. */
const versions = new Map([[draft.id, draft.savedAt]]);
/** @type {Draft[]} */
const past = [];
/** @type {Draft[]} */
const future = [];
let lastTyped = 0;

function save() {
  const all = kept();
  const stored = all.find(({ id }) => id === draft.id);
  // Another tab has gone on with this draft, so each keeps its own.
  if (stored && stored.savedAt !== (versions.get(draft.id) ?? draft.savedAt))
    draft = newDraft(draft);
  draft = { ...draft, savedAt: Date.now() };
  const others = all.filter(({ id }) => id !== draft.id);
  // What can be had again goes before the owner's own work does.
  const dropped =
    others.length < KEPT
      ? undefined
      : (others.findLast(({ isEdited }) => !isEdited) ?? others.at(-1));
  isKept = keep(
    KEY,
    [draft, ...others.filter((other) => other !== dropped)].filter(({ text }) => text),
  );
  if (isKept) versions.set(draft.id, draft.savedAt);
  history.replaceState({ draft: draft.id }, "");
}

/** Changes the draft without a step to undo. @param {Partial<Draft>} change */
export function amend(change) {
  draft = { ...draft, ...change };
  save();
}

/** Makes another draft the current one, as one step. @param {Draft} other */
export function replace(other) {
  past.push(draft);
  past.splice(0, past.length - STEPS);
  future.length = lastTyped = 0;
  draft = other;
  save();
}

/**
 * A run of typing is one step.
 * @param {string} text
 * @param {boolean} isTyped
 */
export function edit(text, isTyped) {
  const change = { text, isEdited: true, bytes: undefined, live: undefined };
  if (isTyped && Date.now() - lastTyped < TYPING_RUN_MS) amend(change);
  else replace({ ...draft, ...change });
  lastTyped = isTyped ? Date.now() : 0;
}

/**
 * Whether there was a step to take.
 * @param {"undo" | "redo"} way
 */
export function step(way) {
  const [from, to] = way === "undo" ? [past, future] : [future, past];
  const other = from.pop();
  if (!other) return false;
  to.push(draft);
  lastTyped = 0;
  draft = other;
  save();
  return true;
}

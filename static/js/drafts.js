// This tab's draft, and its history for undo. A change goes on in a new stored draft, and leaves
// the old one as it was, if another tab wrote the old one or if the change removes much of it.

/** @import { Draft } from "./types.js" */
import { FORMAT, isStored, store, storedDrafts } from "./draft-store.js";
import { keepForTab, recallForTab } from "./storage.js";

const TAB = `tab/${FORMAT}`;
const STEPS = 100;
const TYPING_RUN_MS = 1000;
/** Removing this many characters, or half of a draft, is more than an ordinary correction. */
const LARGE_REMOVAL = 200;

const newId = () => `${Date.now()}-${Math.random()}`;

/** @type {(content?: Partial<Draft>) => Draft} */
const newDraft = (content) => ({
  text: "",
  url: "",
  isEdited: false,
  ...content,
  id: newId(),
  savedAt: 0,
});

/** @type {{draft: Draft, isOwn: boolean} | undefined} */
const tab = recallForTab(TAB);
const stored = storedDrafts();

/** After a reload, this tab's draft, which format 1 named in the history. In a new tab, the newest. */
export let draft =
  tab?.draft ?? stored.find(({ id }) => id === history.state?.draft) ?? stored[0] ?? newDraft();
/** Whether this tab made the stored draft. */
let isOwn = tab?.isOwn ?? false;
/** The draft when text was last added, and how many characters have been removed since. */
let fullest = { draft, removed: 0 };

/** @type {Draft[]} */
const past = [];
/** @type {Draft[]} */
const future = [];
let lastTyped = 0;

const rememberTab = () => keepForTab(TAB, { format: FORMAT, draft, isOwn });

/** A duplicated tab also takes the draft for its own, so the stored version is compared too. */
const mayOverwrite = () => isOwn && isStored(draft);

/** Later than the last version, even within one tick of the clock. */
const now = () => Math.max(Date.now(), draft.savedAt + 1);

/** @param {Draft} next */
function save(next) {
  draft = { ...next, id: mayOverwrite() ? draft.id : newId(), savedAt: now() };
  if (draft.text === fullest.draft.text) fullest = { draft, removed: 0 };
  isOwn = true;
  store(draft);
  rememberTab();
}

/** Changes the draft without a step to undo. @param {Partial<Draft>} change */
export const amend = (change) => save({ ...draft, ...change });

/**
 * How many characters are left of `before` without the start and the end that both texts share.
 * @param {string} before
 * @param {string} after
 */
function removedFrom(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/**
 * Changes the text. Removals in a row add up, so holding Backspace counts as one large removal.
 * @param {Draft} next
 * @param {number} selected how many characters were selected, and so replaced
 */
function rewrite(next, selected) {
  const removed = Math.max(selected, removedFrom(draft.text, next.text));
  const adds = next.text.length > draft.text.length - removed;
  fullest.removed += removed;
  const isLarge = fullest.removed >= Math.min(LARGE_REMOVAL, fullest.draft.text.length / 2);
  if (isLarge && fullest.draft.id === draft.id && mayOverwrite()) {
    store(fullest.draft);
    isOwn = false;
  }
  save(next);
  if (adds) fullest = { draft, removed: 0 };
}

/** @param {Draft} other */
const storedTwin = ({ text, url, bytes }) =>
  storedDrafts().find((twin) => twin.text === text && twin.url === url && twin.bytes === bytes);

/**
 * Leaves the draft as it is stored, and goes on with another. The same text is not stored twice.
 * @param {Draft} other
 */
function switchTo(other) {
  const twin = storedTwin(other);
  draft = { ...other, id: twin?.id ?? newId(), savedAt: now() };
  isOwn = !twin;
  fullest = { draft, removed: 0 };
  store(draft);
  rememberTab();
}

/** A run of typing is one step. */
function beginStep(isTyped = false) {
  if (!isTyped || Date.now() - lastTyped >= TYPING_RUN_MS) past.push(draft);
  past.splice(0, past.length - STEPS);
  future.length = 0;
  lastTyped = isTyped ? Date.now() : 0;
}

/** Makes another draft the current one, as one step. @param {Partial<Draft>} content */
export function replace(content) {
  beginStep();
  switchTo(newDraft(content));
}

/** @param {string} text */
const edited = (text) => ({ ...draft, text, isEdited: true, bytes: undefined, live: undefined });

/** Takes a text that the page proposed. The owner's stays as an earlier draft. @param {string} text */
export const accept = (text) => replace(edited(text));

/**
 * @param {string} text
 * @param {{isTyped: boolean, selected: number}} how
 */
export function edit(text, { isTyped, selected }) {
  beginStep(isTyped && selected === 0);
  rewrite(edited(text), selected);
}

/** @param {string} url */
export function editUrl(url) {
  beginStep(true);
  amend({ url, live: undefined });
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
  if (storedTwin(other)) switchTo(other);
  else rewrite(other, 0);
  return true;
}

// The tab may hold a draft that the store refused, or that was deleted in another tab.
const saved = stored.find(({ id }) => id === draft.id);
if (!saved || (isOwn && saved.text !== draft.text)) switchTo(draft);
else rememberTab();

// The drafts that this browser keeps. Each has its own key, so two tabs never write over each
// other's, and only the owner deletes one.

/** @import { Draft } from "./types.js" */
import { layoutOf } from "./draft-file.js";
import { isUtf8 } from "./encodings.js";
import { forget, keep, recall, recallAll } from "./storage.js";

export const FORMAT = 2;
const PREFIX = `draft/${FORMAT}/`;
/** Format 1 is one list. It is read where it is, since a full storage has no room for a copy. */
const LIST = "drafts/1";

/** @type {(value: any) => value is Draft} */
const isDraft = (value) => typeof value?.id === "string" && typeof value.text === "string";

/** @returns {Draft[]} */
const listed = () => [recall(LIST)].flat().filter(isDraft);

/**
 * Where a file was not Unicode, format 1 holds a guess at its text. Its bytes are what counts.
 * @param {Draft} old
 * @returns {Draft}
 */
function upgrade(old) {
  const { bytes, text } = old;
  if (bytes === undefined) return old;
  // UTF-16 and UTF-32 have zero bytes that are not in their text.
  if (bytes.includes("\0") && !text.includes("\0")) return { ...old, ...layoutOf(bytes) };
  return { ...old, ...layoutOf(bytes), ...(isUtf8(bytes) ? { bytes: undefined } : { text: "" }) };
}

/** The newest first. */
export function storedDrafts() {
  const all = [...recallAll(PREFIX).filter(isDraft), ...listed().map(upgrade)];
  const oldestFirst = all.sort((a, b) => a.savedAt - b.savedAt);
  return [...new Map(oldestFirst.map((draft) => [draft.id, draft])).values()].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
}

/** Whether the store has this very version. @param {Draft} draft */
export const isStored = ({ id, savedAt }) => recall(PREFIX + id)?.savedAt === savedAt;

/** An empty draft takes no room. @param {Draft} draft */
export function store(draft) {
  if (draft.text) keep(PREFIX + draft.id, { ...draft, format: FORMAT });
  else forget(PREFIX + draft.id);
}

/** @param {string} id */
export function deleteDraft(id) {
  const list = listed();
  const others = list.filter((draft) => draft.id !== id);
  if (others.length < list.length) keep(LIST, others);
  forget(PREFIX + id);
}

// A line diff by jsdiff, within bounds that keep the tab responsive.

import { diffArrays } from "/vendor/diff.js";

/** @typedef {{sign: " " | "-" | "+", text: string}} Change */

// The library's time grows with the cube of the edits at worst, and with edits times lines.
const MOST_EDITS = 600;
const MOST_COMPARISONS = 20_000_000;

/**
 * Undefined where that would take too long.
 * @param {string[]} before
 * @param {string[]} after
 * @returns {Change[] | undefined}
 */
function compare(before, after) {
  const affordable = Math.ceil(MOST_COMPARISONS / (before.length + after.length));
  return diffArrays(before, after, { maxEditLength: Math.min(MOST_EDITS, affordable) })?.flatMap(
    ({ added, removed, value }) =>
      value.map((text) => ({ sign: added ? "+" : removed ? "-" : " ", text })),
  );
}

/**
 * Every line with its sign. Of texts that differ in very many lines, only the start.
 * @param {string[]} before
 * @param {string[]} after
 * @returns {{changes: Change[], isWhole: boolean}}
 */
export function diff(before, after) {
  const whole = compare(before, after);
  if (whole) return { changes: whole, isWhole: true };
  let start = 0;
  while (before[start] === after[start]) start++;
  const end = start + MOST_EDITS / 2;
  const first = compare(before.slice(start, end), after.slice(start, end)) ?? [];
  // Lines that the cut has parted from their match would look changed.
  const matched = first.findLastIndex(({ sign }) => sign === " ") + 1;
  /** @type {Change[]} */
  const same = before.slice(0, start).map((text) => ({ sign: " ", text }));
  return { changes: same.concat(first.slice(0, matched || first.length)), isWhole: false };
}

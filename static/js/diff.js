// A line diff by the patience method: lines that occur once on each side anchor the rest.

/** @typedef {{sign: " " | "-" | "+", text: string}} Change */

/**
 * Each line's index, or -1 for a line that occurs more than once.
 * @param {string[]} lines
 */
function positions(lines) {
  /** @type {Map<string, number>} */
  const found = new Map();
  lines.forEach((line, index) => found.set(line, found.has(line) ? -1 : index));
  return found;
}

/**
 * The longest run of unique lines that both sides have in the same order.
 * @param {string[]} before
 * @param {string[]} after
 */
function anchors(before, after) {
  /** @typedef {{from: number, to: number, previous?: Anchor}} Anchor */
  /** @type {Anchor[]} */
  const piles = [];
  const inAfter = positions(after);
  for (const [line, from] of positions(before)) {
    const to = inAfter.get(line) ?? -1;
    if (from < 0 || to < 0) continue;
    const pile = piles.findLastIndex((top) => top.to < to) + 1;
    piles[pile] = { from, to, previous: piles[pile - 1] };
  }
  const run = [];
  for (let anchor = piles.at(-1); anchor; anchor = anchor.previous) run.push(anchor);
  return run.reverse();
}

/**
 * Between anchors, only a common start and end are kept.
 * @param {string[]} before
 * @param {string[]} after
 */
function between(before, after) {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  let end = 0;
  while (end < most - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  /** @type {(sign: Change["sign"], lines: string[]) => Change[]} */
  const signed = (sign, lines) => lines.map((text) => ({ sign, text }));
  return signed(" ", before.slice(0, start)).concat(
    signed("-", before.slice(start, before.length - end)),
    signed("+", after.slice(start, after.length - end)),
    signed(" ", before.slice(before.length - end)),
  );
}

/**
 * @param {string[]} before
 * @param {string[]} after
 * @returns {Change[]}
 */
export function diff(before, after) {
  const stops = [
    { from: -1, to: -1 },
    ...anchors(before, after),
    { from: before.length, to: after.length },
  ];
  return stops.slice(1).flatMap(({ from, to }, index) => {
    const changes = between(
      before.slice(stops[index].from + 1, from),
      after.slice(stops[index].to + 1, to),
    );
    return from < before.length ? changes.concat({ sign: " ", text: before[from] }) : changes;
  });
}

// Reads the links out of a report, those of its nested indexes too.

/** @import { Index, Link, Report } from "./types.js" */

/** @type {(indexes?: Index[]) => Index[]} */
const flatten = (indexes = []) => indexes.flatMap((index) => [index, ...flatten(index.nested)]);

/** @param {Report} report */
export const allIndexes = (report) => flatten(report.llmsTxt.nested);

/**
 * Each link, with the file that it is in.
 * @param {Report} report
 * @returns {(Link & {file: string})[]}
 */
export const allLinks = (report) =>
  [report.llmsTxt, ...allIndexes(report)].flatMap(({ url = "", outline }) =>
    (outline?.sections ?? []).flatMap(({ links }) => links.map((link) => ({ ...link, file: url }))),
  );

/**
 * The verdicts on the distinct addresses of all the files.
 * @param {Report} report
 */
export function countLinks(report) {
  const files = [report.llmsTxt, ...allIndexes(report)];
  const counts = { total: 0, ok: 0, broken: 0, unverified: 0, unchecked: 0 };
  if (files.length > 1 && files.every(({ outline }) => outline && !outline.omitted)) {
    const verdicts = new Map(
      allLinks(report).map(({ url, verdict }) => [url.split("#")[0], verdict]),
    );
    for (const verdict of verdicts.values()) counts[verdict]++;
    return { ...counts, total: verdicts.size };
  }
  for (const name of /** @type {(keyof typeof counts)[]} */ (Object.keys(counts)))
    for (const { links } of files) counts[name] += links?.[name] ?? 0;
  return counts;
}

// What has changed since this browser last saw a check of the same site.

/** @import { Finding, Report } from "./types.js" */
import { el, number } from "./dom.js";
import { allLinks } from "./links.js";
import { keep, recall } from "./storage.js";

const KEY = "checks/1";
const SITES = 20;

/** @typedef {{fingerprint?: string, url?: string}} Mark */
/** @typedef {Pick<Finding, "layer" | "title" | "count"> & {key: string, marks: Mark[]}} Fault */
/** @typedef {{site: string, page: string, checkedAt: string, score: number, faults: Fault[]}} Seen */
/** @typedef {{title: string, count: number}} Change */
/** @typedef {{before: number, after: number, mended: Change[], added: Change[]}} Changes */

/**
 * One fault for each rule. Those of nested indexes are among the report's findings.
 * @param {Report} report
 */
function faultsOf(report) {
  /** @type {Map<string, Fault>} */
  const faults = new Map();
  for (const {
    rule,
    layer,
    title,
    count,
    places,
    fingerprint,
    severity,
    points,
  } of report.findings) {
    if (severity === "info" && !points) continue;
    // Stored checks have keys of this form.
    const key = `${rule} `;
    const fault = faults.get(key) ?? { key, layer, title, count: 0, marks: [] };
    const marks = places.map(({ fingerprint, url }) => ({ fingerprint, url }));
    fault.count += count;
    fault.marks.push(...(marks.length > 0 ? marks : [{ fingerprint }]));
    faults.set(key, fault);
  }
  return [...faults.values()];
}

/**
 * What the first list has, and the second has not.
 * @param {Fault[]} first
 * @param {Fault[]} second
 * @param {Set<string | undefined>} undecided addresses that may still have their fault
 */
function missing(first, second, undecided) {
  return first.flatMap(({ key, title, count, marks }) => {
    const other = second.find((fault) => fault.key === key) ?? { count: 0, marks: [] };
    const known = new Set(other.marks.map(({ fingerprint }) => fingerprint));
    const gone = marks.filter(({ fingerprint }) => !known.has(fingerprint));
    const areListed = marks.length >= count && other.marks.length >= other.count;
    const fewer =
      (areListed ? gone.length : count - other.count) -
      gone.filter(({ url }) => undecided.has(url)).length;
    return fewer > 0 ? [{ title, count: fewer }] : [];
  });
}

/**
 * Notes a finished check, and compares it with the one before. What was not seen again is never
 * called mended.
 * @param {Report} report
 * @returns {Changes | undefined}
 */
export function note(report) {
  const { score, checkedAt, llmsTxt } = report;
  if (score === null || report.next) return undefined;
  // A sample is compared only with a sample.
  const site = `${llmsTxt.url} ${Boolean(report.self)}`;
  const page = (report.url ?? "").replace(/llms\.txt$/, "");
  /** @type {Seen[]} */
  const seen = recall(KEY) ?? [];
  const before = seen.find((check) => check.site === site);
  if (before && report.cached && before.checkedAt >= checkedAt) return undefined;
  const faults = faultsOf(report);
  keep(
    KEY,
    [{ site, page, checkedAt, score, faults }, ...seen.filter((check) => check !== before)].slice(
      0,
      SITES,
    ),
  );
  if (!before) return undefined;
  const undecided = allLinks(report).filter(
    ({ verdict }) => verdict !== "ok" && verdict !== "broken",
  );
  // Many pages lead to one file, and each has its own tools.
  const isComparable = (/** @type {Fault} */ { layer }) =>
    layer === "llmsTxt" || page === before.page;
  // An earlier release kept each nested index's faults under a key that ends in its address.
  const seenAgain = before.faults
    .filter(({ key }) => key.endsWith(" "))
    .filter(isComparable)
    .filter(
      ({ layer, marks }) =>
        (layer === "llmsTxt"
          ? llmsTxt.status === "present"
          : report[layer]?.status !== "unknown") &&
        (marks.some(({ url }) => url) || !report.unanswered?.some((open) => open.layer === layer)),
    );
  return {
    before: before.score,
    after: score,
    mended: missing(seenAgain, faults, new Set(undecided.map(({ url }) => url.split("#")[0]))),
    added: missing(faults.filter(isComparable), before.faults, new Set()),
  };
}

/** @param {Changes} changes */
export function changesView({ before, after, mended, added }) {
  /** @type {(label: string, tone: string, changes: Change[]) => HTMLElement[]} */
  const rows = (label, tone, changes) =>
    changes.map(({ title, count }) =>
      el(
        "li",
        { class: tone },
        el("strong", {}, `${label}: `),
        title,
        count > 1 && ` (${number(count)} times)`,
      ),
    );
  const all = [...rows("Mended", "good", mended), ...rows("New", "bad", added)];
  return el(
    "section",
    { class: "card changes" },
    el(
      "h2",
      {},
      before === after
        ? `The score is still ${after}`
        : `The score went from ${before} to ${after}`,
    ),
    all.length > 0
      ? el("ul", {}, all)
      : el("p", { class: "soft" }, "Nothing was seen to change since your last check."),
  );
}

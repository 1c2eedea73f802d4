// What has changed since this browser last saw a check of the same site. The service compares.

/** @import { Changes, Fault, Report } from "./types.js" */
import { idOf, validate } from "./api.js";
import { el, number, outsideLink, pathOf } from "./dom.js";
import { STATUSES } from "./labels.js";
import { LAYERS } from "./layers.js";
import { keep, recall } from "./storage.js";

const KEY = "checks/2";
const SITES = 20;
const FIRST_ROWS = 8;

/** @typedef {{site: string, checkedAt: string, report: string, since: string}} Seen */

/** @param {string} address */
const siteOf = (address) => address.replace(/^https?:|\/(llms\.txt)?$/g, "");

/**
 * Notes a finished check, and returns the id of the report before it, or "".
 * @param {Report} report
 */
export function note(report) {
  const { checkedAt } = report;
  const site = siteOf(report.url ?? "");
  const id = idOf(report);
  if (!id || report.next) return "";
  /** @type {Seen[]} */
  const seen = recall(KEY) ?? [];
  const before = seen.find((check) => check.site === site);
  if (before?.report === id) return before.since;
  if (before && before.checkedAt > checkedAt) return "";
  const since = before?.report ?? "";
  // A check that saw nothing is no ground for the next comparison.
  if (report.score !== null)
    keep(
      KEY,
      [{ site, checkedAt, report: id, since }, ...seen.filter((check) => check !== before)].slice(
        0,
        SITES,
      ),
    );
  return since;
}

/**
 * Format 1 kept a check itself, and not its id. It was made under older rules.
 * @param {Report} report
 * @returns {Changes | undefined}
 */
function sinceFormatOne({ llmsTxt, score, checkedAt }) {
  /** @type {{site: string, score: number, checkedAt: string}[]} */
  const seen = recall("checks/1") ?? [];
  const before = seen.find(
    (check) => check.site.startsWith(`${llmsTxt.url} `) && check.checkedAt < checkedAt,
  );
  return (
    before && {
      since: before.checkedAt,
      summary: "Our rules have changed since then, so faults are not compared.",
      score: { from: before.score, to: score },
      layers: [],
      new: [],
      mended: [],
      notSeen: [],
      firstSeen: [],
    }
  );
}

/**
 * Nothing, if the earlier report is no longer kept.
 * @param {Report} report
 * @param {string} since
 * @param {AbortSignal} signal
 */
export async function changesOf(report, since, signal) {
  if (!since) return report.next ? undefined : sinceFormatOne(report);
  return validate({ report: idOf(report), since }, signal).then(
    ({ changes }) => changes,
    () => undefined,
  );
}

/** @param {Changes["score"]} score */
function heading({ from, to }) {
  if (to === null) return "This check has no score";
  if (from === null) return `The score is now ${to}`;
  return from === to ? `The score is still ${to}` : `The score went from ${from} to ${to}`;
}

/**
 * @param {string} label
 * @param {string} tone
 * @param {Fault[]} faults
 */
const rows = (label, tone, faults) =>
  faults.map(({ title, url, file, line }) =>
    el(
      "li",
      { class: tone },
      el("strong", {}, `${label}: `),
      title,
      " ",
      el(
        "span",
        { class: "soft" },
        url && outsideLink(url, pathOf(url) || url),
        line !== undefined && ` line ${line}`,
        file && ` in ${pathOf(file)}`,
      ),
    ),
  );

/** @param {Changes} changes */
export function changesView(changes) {
  const all = [
    ...changes.layers.map(({ layer, from, to }) =>
      el(
        "li",
        { class: STATUSES[to].tone },
        el("strong", {}, `${LAYERS.find(({ id }) => id === layer)?.name ?? layer}: `),
        `${STATUSES[from].label} → ${STATUSES[to].label}`,
      ),
    ),
    ...rows("New", "bad", changes.new),
    ...rows("Mended", "good", changes.mended),
    ...rows("Not checked this time", "plain", changes.notSeen),
    ...rows("Not checked before", "plain", changes.firstSeen),
  ];
  const rest = all.slice(FIRST_ROWS);
  return el(
    "section",
    { class: "card changes" },
    el("h2", {}, heading(changes.score)),
    el(
      "p",
      { class: "soft" },
      `Since ${new Date(changes.since).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}. ${changes.summary}`,
    ),
    all.length > 0 && el("ul", {}, all.slice(0, FIRST_ROWS)),
    rest.length > 0 &&
      el("details", {}, el("summary", {}, `${number(rest.length)} more`), el("ul", {}, rest)),
  );
}

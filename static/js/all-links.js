// A check of all of a site's links, which the service answers in parts.

/** @import { Report } from "./types.js" */
import { queryOf, validate } from "./api.js";

// The first results come soon. Later parts are longer, since each counts against the quota.
const FIRST_SECONDS = "4";
const LATER_SECONDS = "8";

/**
 * Yields the whole report so far after each part.
 * @param {string} url
 * @param {string | undefined} next where an earlier run stopped
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Report>}
 */
export async function* checkAllLinks(url, next, signal) {
  const detail = "full";
  if (!next) {
    const query = { url, links: "all", fresh: "true", detail };
    let report = await validate({ ...query, timeoutSeconds: FIRST_SECONDS }, signal);
    // The file itself may need longer than that.
    if (report.score === null) report = await validate(query, signal);
    yield report;
    next = report.next;
  }
  for (let timeoutSeconds = LATER_SECONDS, left = Infinity; next;) {
    /** @type {Report} */
    const report = await validate({ ...queryOf(next), timeoutSeconds, detail }, signal);
    yield report;
    next = report.next;
    // A part that gained nothing needs the service's longest time.
    const unchecked = report.llmsTxt.links?.unchecked ?? 0;
    timeoutSeconds = unchecked > 0 && unchecked < left ? LATER_SECONDS : "";
    left = unchecked;
  }
}

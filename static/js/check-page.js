// The front page: the form, the address bar, and which check is shown.

/** @import { Changes, Report } from "./types.js" */
import { cancel, complain, run } from "./activity.js";
import { checkAllLinks } from "./all-links.js";
import { GoneError, LimitError, idOf, queryOf, validate } from "./api.js";
import { changesOf, changesView, note } from "./changes.js";
import { button, byId, el, number } from "./dom.js";
import { byCost } from "./findings-view.js";
import { countLinks } from "./links.js";
import { pageButton } from "./page-dialog.js";
import { redraw } from "./redraw.js";
import { layersOf, reportView } from "./report-view.js";
import { firstStep, takeAlong } from "./site-actions.js";
import { registerTool } from "./webmcp.js";

const TITLE = document.title;
const field = byId("url", HTMLInputElement);
const output = byId("report", HTMLElement);

/**
 * @typedef {object} Shown
 * @property {string} url
 * @property {Report} [report]
 * @property {string} [since] the id of the report that it is compared with
 * @property {Changes} [changes]
 * @property {string} [limit] why no new check could be made
 * @property {string} [next] where the check of all links goes on
 * @property {boolean} [isRunning] whether it is going on now
 */
let shown = /** @type {Shown} */ ({ url: "" });

/** @param {string} checkedAt */
function age(checkedAt) {
  const minutes = Math.floor((Date.now() - Date.parse(checkedAt)) / 60_000);
  if (minutes < 1) return "less than a minute ago";
  const words = new Intl.RelativeTimeFormat("en");
  if (minutes >= 48 * 60) return words.format(-Math.floor(minutes / (24 * 60)), "day");
  return minutes < 120
    ? words.format(-minutes, "minute")
    : words.format(-Math.floor(minutes / 60), "hour");
}

/** How old the report is. @param {Report} report */
function ageNote({ checkedAt, cached }) {
  const time = el(
    "time",
    { datetime: checkedAt, title: new Date(checkedAt).toLocaleString() },
    age(checkedAt),
  );
  return el(
    "p",
    { class: cached ? "notice note" : "soft" },
    el(
      "span",
      {},
      cached ? "A saved report, from " : "Checked ",
      time,
      ".",
      shown.limit && ` No new check could be made. ${shown.limit}`,
    ),
    " ",
    Object.assign(
      button("Check again", () => checkAgain(shown.url)),
      { id: "again" },
    ),
  );
}

/** How many of the links the score rests on. @param {Report} report */
function linksNote(report) {
  const { isRunning, next } = shown;
  if (!report.sample && !next && !isRunning) return null;
  const counts = countLinks(report);
  const total = report.sample?.total ?? counts.total;
  const done = report.sample?.chosen ?? total - counts.unchecked;
  const label = isRunning ? "Stop" : next ? "Check the rest" : `Check all ${number(total)} links`;
  return el(
    "p",
    { class: "notice warn" },
    el(
      "span",
      {},
      `${report.sample ? "A sample" : "So far"}: ${number(done)} of ${number(total)} links.`,
    ),
    " ",
    isRunning &&
      el("progress", { max: String(total), value: String(done), "aria-label": "Links checked" }),
    Object.assign(button(label, isRunning ? cancel : checkAll), { id: "all-links" }),
  );
}

/** A first check compares only some pages, even where it asks every link. @param {Report} report */
function pagesNote({ linkMode, llmsTxt: { pages } }) {
  if (linkMode === "all" || !pages || pages.compared + pages.withoutOtherForm >= pages.read)
    return null;
  return el(
    "p",
    { class: "soft" },
    el("span", {}, `${number(pages.compared)} of ${number(pages.read)} pages compared.`),
    " ",
    Object.assign(button("Compare all", checkAll), { id: "all-links" }),
  );
}

function render() {
  const { url, report, since, changes, isRunning } = shown;

  output.classList.remove("stale");
  redraw(
    output,
    report
      ? reportView(report, {
          notes: [linksNote(report) ?? pagesNote(report), ageNote(report)],
          firstStep: (finding) => firstStep(url, report, finding),
          actions: takeAlong(url, report, changes && since),
          below: changes
            ? changesView(changes)
            : since &&
              !isRunning &&
              el(
                "p",
                { class: "soft" },
                "The earlier report could not be loaded, so nothing is compared.",
              ),
          pageButton,
        })
      : "",
  );
  document.body.classList.toggle("has-report", Boolean(report));
  document.title = report ? `${url} · ${TITLE}` : TITLE;
}

/** Tells a screen reader the result, and returns what to tell an agent. @param {Report} report */
function announce(report) {
  const { score, incomplete, sample, verdict, findings } = report;
  const summary = [
    `${score === null ? "No score" : `Score ${score} out of 100`}${incomplete ? " (incomplete)" : sample ? " (a sample of the links)" : ""}. ${verdict}`,
    ...layersOf(report)
      .filter(({ id }) => id !== "llmsTxt")
      .map(({ name, status }) => `${name}: ${status}.`),
  ].join(" ");
  byId("status", HTMLElement).replaceChildren(el("span", { class: "unseen" }, summary));
  const first = findings[report.first ?? -1];
  const steps = byCost(findings)
    .toSorted((a, b) => Number(b === first) - Number(a === first))
    .filter(({ severity, points }) => severity !== "info" || points)
    .slice(0, 5);
  return [summary, ...steps.map(({ headline, remedy }) => `${headline}: ${remedy}`)].join("\n");
}

/** The address names the very report on the screen, so it can be reloaded and shared. */
function updateAddress() {
  const { url, report, since } = shown;
  const query = Object.entries({
    url,
    report: (report && idOf(report)) ?? "",
    since: since ?? "",
  }).filter(([, value]) => value);
  history.replaceState(null, "", `/?${new URLSearchParams(query)}${location.hash}`);
}

/** Checks all links, or goes on with them. What has come stays, however the run ends. */
async function checkAll() {
  shown = { ...shown, isRunning: true, since: undefined, changes: undefined, limit: undefined };
  const mine = shown;
  const decided = (/** @type {Report} */ report) =>
    countLinks(report).total - countLinks(report).unchecked;
  render();
  const { value: last, error } = await run("Checking all links…", async (signal) => {
    for await (const report of checkAllLinks(mine.url, mine.next, signal)) {
      mine.next = report.next;
      // A finished report stays until the new one has seen more.
      const isFinished = mine.report && !mine.report.next;
      if (report.next && mine.report && isFinished && decided(report) <= decided(mine.report))
        continue;
      mine.report = report;
      updateAddress();
      render();
    }
    if (mine.report) {
      mine.since = note(mine.report);
      mine.changes = await changesOf(mine.report, mine.since, signal);
    }
    return mine.report;
  });
  if (shown !== mine) return "A later check replaced this one.";
  mine.isRunning = false;
  if (error?.includes("Start again")) mine.next = undefined;
  updateAddress();
  render();
  return last ? announce(last) : (error ?? "The check was stopped.");
}

/**
 * Where a quota allows no new check, the cached one is the next best.
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<{report: Report, limit?: string}>}
 */
async function fetchReport({ url, fresh = "", report }, signal) {
  const detail = "full";
  if (report) return { report: await validate({ report, detail }, signal) };
  try {
    return { report: await validate({ url, fresh, detail }, signal) };
  } catch (error) {
    if (!fresh || !(error instanceof LimitError)) throw error;
    return {
      report: await validate({ url, detail }, signal).catch(() => Promise.reject(error)),
      limit: error.message,
    };
  }
}

/**
 * A kept report is compared as its address says, and a new one with the report on the screen, or else
 * with this browser's last.
 * @param {Record<string, string>} query
 * @param {Report | undefined} onScreen
 * @param {AbortSignal} signal
 */
async function load(query, onScreen, signal) {
  const { report, limit } = await fetchReport(query, signal);
  const last = query.report ? query.since : note(report);
  const isEarlier =
    onScreen &&
    !query.report &&
    onScreen.score !== null &&
    onScreen.self !== report.self &&
    onScreen.checkedAt <= report.checkedAt;
  const since = isEarlier ? idOf(onScreen) : last;
  const changes = since || !query.report ? await changesOf(report, since, signal) : undefined;
  return { report, limit, since, changes };
}

/** The part of the report that the address names, or else its start, unless the reader is in it. */
function goToPlace() {
  const place = document.getElementById(location.hash.slice(1));
  if (output.contains(document.activeElement)) return;
  if (place) location.replace(location.hash);
  else output.querySelector("h2")?.focus({ preventScroll: true });
}

/**
 * Shows a site's report, or the empty page. It returns what to tell an agent.
 * @param {Record<string, string>} query
 */
async function show(query) {
  const { url } = query;
  const mine = (shown =
    url === shown.url
      ? { ...shown, isRunning: false, since: undefined, changes: undefined }
      : { url });
  let isGone = false;
  output.classList.add("stale");
  if (!url) cancel();
  const { value, error } = url
    ? await run(`Checking ${url}…`, (signal) =>
        load(query, shown.report, signal).catch((error) => {
          isGone = error instanceof GoneError;
          throw error;
        }),
      )
    : {};
  if (shown !== mine) return "A later check replaced this one.";
  if (value) {
    shown = { url, ...value, next: value.report.next };
  }
  if (shown.report) updateAddress();
  if (error && query.report)
    complain(
      error,
      () => (isGone ? checkAgain(url) : show(query)),
      isGone ? "Check again" : undefined,
    );
  render();
  if (!value) return error ?? "No URL was given.";
  goToPlace();
  return announce(value.report);
}

/** A new check, of all links if the last one was. @param {string} url */
function checkAgain(url) {
  if (url !== shown.url || shown.report?.linkMode !== "all") return show({ url, fresh: "true" });
  shown.next = undefined;
  return checkAll();
}

/** Follows the address bar. A jump to a finding changes only its fragment. */
function followAddress() {
  const { url = "", report = "", since = "", fresh = "" } = queryOf(location.href);
  if (url.trim() === shown.url && (!shown.report || report === idOf(shown.report))) return;
  field.value = url.trim();
  show({ url: url.trim(), report, since, fresh });
}

field.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const url = field.value.trim();
  if (url !== shown.url) history.pushState(null, "", `/?${new URLSearchParams({ url })}`);
  const answer = checkAgain(url);
  const call =
    /** @type {{agentInvoked?: boolean, respondWith?: (answer: Promise<string>) => void}} */ (
      event
    );
  if (call.agentInvoked) call.respondWith?.(answer);
});
addEventListener("popstate", followAddress);
setInterval(
  () => output.querySelectorAll("time").forEach((time) => (time.textContent = age(time.dateTime))),
  30_000,
);
followAddress();
registerTool().catch((error) => console.warn("The WebMCP tool was not registered:", error));

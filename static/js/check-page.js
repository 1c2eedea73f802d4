// The front page: the form, the address bar and the report's buttons.

/** @import { Report } from "./types.js" */
import { cancel, complain, run, say } from "./activity.js";
import { validate } from "./api.js";
import { button, byId, el } from "./dom.js";
import { download } from "./files.js";
import { layersOf, reportView, verdict } from "./report-view.js";
import { registerTool } from "./webmcp.js";

const TITLE = document.title;
const field = byId("url", HTMLInputElement);
const output = byId("report", HTMLElement);
let shown = "";

/** @param {string} checkedAt */
function age(checkedAt) {
  const minutes = Math.floor((Date.now() - Date.parse(checkedAt)) / 60_000);
  return minutes < 1 ? "just now" : new Intl.RelativeTimeFormat("en").format(-minutes, "minute");
}

/** @param {Report} report */
const scoreOf = ({ score, incomplete }) =>
  `${score === null ? "No score" : `Score ${score} out of 100`}${incomplete ? " (incomplete)" : ""}.`;

/** @param {string} url */
async function downloadFix(url) {
  const { value } = await run("Correcting the file…", (signal) =>
    validate({ url, fix: "true" }, signal),
  );
  if (value?.fixed) {
    download(value.fixed);
    say(
      `The corrected file scores ${value.fix?.score}. Only edits whose intent is certain were made.`,
    );
  } else if (value) {
    complain(value.fix?.omitted ?? "No edit could be made safely.");
  }
}

/**
 * @param {string} url
 * @param {Report} report
 */
function actions(url, { llmsTxt, findings, checkedAt }) {
  const elsewhere = findings.find(({ rule }) => rule === "file-elsewhere")?.url;
  return [
    elsewhere &&
      el(
        "a",
        { class: "button primary", href: `/?${new URLSearchParams({ url: elsewhere })}` },
        "Check the file found elsewhere",
      ),
    llmsTxt.status === "absent" &&
      el(
        "a",
        {
          class: "button primary",
          href: `/draft.html?${new URLSearchParams({ starter: llmsTxt.url ?? url })}`,
        },
        "Build a starter file",
      ),
    findings.some(({ fixable }) => fixable) &&
      button("Download the corrected file", () => downloadFix(url), "primary"),
    button("Check again", () => show(url, true)),
    el(
      "span",
      { class: "soft" },
      "Checked ",
      el(
        "time",
        { datetime: checkedAt, title: new Date(checkedAt).toLocaleString() },
        age(checkedAt),
      ),
    ),
  ];
}

/**
 * Shows a site's report, or the empty page. It returns what to tell an agent.
 * @param {string} url
 */
async function show(url, fresh = false) {
  shown = url;
  if (!url) cancel();
  output.classList.add("stale");
  const { value: report, error } = url
    ? await run(`Checking ${url}…`, (signal) =>
        validate({ url, detail: "full", fresh: String(fresh) }, signal),
      )
    : {};
  if (url && !report && !error) return "A later check replaced this one.";
  output.classList.remove("stale");
  output.replaceChildren(report ? reportView(report, { actions: actions(url, report) }) : "");
  document.body.classList.toggle("has-report", Boolean(report));
  document.title = report ? `${url} · ${TITLE}` : TITLE;
  if (!report) return error ?? "No URL was given.";
  const others = layersOf(report).filter(({ id }) => id !== "llmsTxt");
  const summary = [
    `${scoreOf(report)} ${verdict(report)}.`,
    ...others.map(({ name, status }) => `${name}: ${status}.`),
  ].join(" ");
  byId("status", HTMLElement).replaceChildren(el("span", { class: "unseen" }, summary));
  output.querySelector("h2")?.focus({ preventScroll: true });
  const steps = report.findings.filter(({ severity }) => severity !== "info").slice(0, 5);
  return [summary, ...steps.map(({ title, remedy }) => `${title}: ${remedy}`)].join("\n");
}

/** Follows the address bar. A jump to a finding changes only its fragment. */
function followAddress() {
  const url = new URLSearchParams(location.search).get("url")?.trim() ?? "";
  if (url === shown) return;
  field.value = url;
  show(url);
}

field.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const url = field.value.trim();
  if (url !== shown) history.pushState(null, "", `/?${new URLSearchParams({ url })}`);
  const answer = show(url);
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

// What the owner can do with a site's report: the first step's button, and the ways to take it along.

/** @import { Finding, Report } from "./types.js" */
import { complain } from "./activity.js";
import { exported, messageOf, queryOf } from "./api.js";
import { button, el } from "./dom.js";
import { copyButton, download } from "./files.js";
import { watchButton } from "./own-watches.js";

/** The findings for which the site's own pages may hold the answer. */
const IMPROVABLE = /^(description-missing|summary-missing|bare-url)$/;

/**
 * The query that gives this report again.
 * @param {string} url
 * @param {Report} report
 */
const again = (url, { self }) => (self ? queryOf(self) : { url });

/** @type {(label: string, path: string, query: Record<string, string>, className?: string) => HTMLElement} */
const link = (label, path, query, className = "button primary") =>
  el("a", { class: className, href: `${path}?${new URLSearchParams(query)}` }, label);

/**
 * @param {string} url
 * @param {Report} report
 * @param {Finding} finding
 */
export function firstStep(url, report, { rule, layer, file, line }) {
  const { llmsTxt, findings } = report;
  if (llmsTxt.status === "absent") {
    const elsewhere = findings.find(({ rule }) => rule === "file-elsewhere")?.url;
    return [
      elsewhere && link("Check the file found elsewhere", "/", { url: elsewhere }),
      link(
        "Build a starter file",
        "/draft.html",
        { starter: report.url ?? url },
        elsewhere ? "button" : undefined,
      ),
    ];
  }
  if (layer !== "llmsTxt" || !line || file) return [];
  const label = IMPROVABLE.test(rule)
    ? "Fill it in from the site"
    : `Open line ${line} in the editor`;
  const goal = IMPROVABLE.test(rule) ? "improve" : String(line);
  return [link(label, "/draft.html", { ...again(url, report), open: url, goal })];
}

/**
 * @param {string} url
 * @param {Report} report
 * @param {string} [since] the id of the report that it is compared with
 */
export function takeAlong(url, report, since = "") {
  const query = again(url, report);
  return [
    report.llmsTxt.status === "present" &&
      link("Open in the editor", "/draft.html", { ...query, open: url }, "button"),
    copyButton("Copy as Markdown", async () =>
      (await exported({ ...query, since, places: "all" }, "markdown")).text(),
    ),
    report.findings.length > 0 &&
      copyButton("Copy a brief for a coding agent", async () =>
        (await exported(query, "brief")).text(),
      ),
    Boolean(report.llmsTxt.links?.total) &&
      button("Download the links as CSV", () =>
        exported(query, "csv").then(
          (table) => download(table, "links.csv"),
          (error) => complain(messageOf(error)),
        ),
      ),
    watchButton(report.url ?? url),
  ];
}

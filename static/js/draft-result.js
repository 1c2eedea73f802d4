// What the draft page shows of a check: notes beside the lines, the proposed edits, and the report.

/** @import { Report } from "./types.js" */
import { button, byId, count, el } from "./dom.js";
import { amend, draft } from "./drafts.js";
import { annotate, goTo } from "./editor.js";
import { fixView } from "./fix-view.js";
import { improveView } from "./improve-view.js";
import { allLinks } from "./links.js";
import { redraw } from "./redraw.js";
import { reportView } from "./report-view.js";

const edits = byId("fix", HTMLElement);
const output = byId("report", HTMLElement);
const old = byId("old", HTMLElement);

/**
 * Typing fetches no link, so the dead ones are remembered until they have left the draft.
 * @param {Report} report
 */
function stillDead(report) {
  const links = allLinks(report).filter(({ file }) => file === (report.llmsTxt.url ?? ""));
  const dead = { ...draft.dead };
  for (const { url, verdict, explanation } of links) {
    if (verdict === "broken") dead[url] = explanation ?? "is dead";
    if (verdict === "ok") delete dead[url];
  }
  if (JSON.stringify(dead) !== JSON.stringify(draft.dead ?? {})) amend({ dead });
  return links.flatMap(({ url, line, verdict }) =>
    verdict === "unchecked" && Object.hasOwn(dead, url)
      ? [{ line, text: `${url} ${dead[url]}.` }]
      : [],
  );
}

/**
 * @param {Report} report
 * @param {(text: string) => void} apply
 */
export function showResult(report, apply) {
  const dead = stillDead(report);
  annotate([
    ...(dead.length > 0
      ? [
          {
            places: dead,
            severity: /** @type {const} */ ("error"),
            title: "Dead at the last check of links",
            remedy: "Correct it, or remove it.",
          },
        ]
      : []),
    ...report.findings,
  ]);
  edits.replaceChildren(improveView(draft.text, report, apply), fixView(draft.text, report, apply));
  const wereAsked = allLinks(report).some(({ verdict }) => verdict !== "unchecked");
  redraw(
    output,
    reportView(report, {
      goTo,
      firstStep: ({ file, line, column = 1 }) =>
        line && !file ? [button(`Go to line ${line}`, () => goTo(line, column), "primary")] : [],
      notes: [
        report.sample &&
          el(
            "p",
            { class: "notice warn" },
            `A sample: ${report.sample.chosen} of ${count(report.sample.total, "link")}.`,
          ),
        !wereAsked &&
          el("p", { class: "soft" }, "The links were not fetched, and this score leaves them out."),
      ],
      below:
        dead.length > 0 &&
        el(
          "section",
          { class: "card finding bad" },
          el("h3", {}, `Still in the draft: ${count(dead.length, "dead link")}`),
          el(
            "ul",
            { class: "places" },
            dead.map(({ line, text }) =>
              el(
                "li",
                { class: "source" },
                button(`Line ${line}`, () => goTo(line, 1)),
                el("span", {}, text),
              ),
            ),
          ),
        ),
    }),
  );
  old.hidden = true;
}

/** The proposed edits are about other text now, and would undo what was typed. */
export function dropEdits() {
  edits.replaceChildren();
}

/** Keeps the last findings, and says that they are old. */
export function markOld() {
  old.hidden = !output.hasChildNodes();
}

export function clearResult() {
  output.replaceChildren();
  markOld();
}

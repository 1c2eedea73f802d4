// A whole report: the score and what cost points, the layers, the findings, the links.

/** @import { Index, Layer, Report } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @import { GoTo } from "./findings-view.js" */
import { badge, count, el, number, outsideLink, scoreTone } from "./dom.js";
import { findingView } from "./findings-view.js";
import { LAYERS } from "./layers.js";
import { linksView } from "./links-view.js";

const STATUSES = {
  present: { label: "Present", tone: "good" },
  declared: { label: "Declared, not confirmed", tone: "note" },
  broken: { label: "Broken", tone: "bad" },
  absent: { label: "Absent", tone: "plain" },
  unknown: { label: "Could not be checked", tone: "warn" },
};

/** The result in a few words. @param {Report} report */
export function verdict({ score, llmsTxt, findings }) {
  if (score === null) return "The llms.txt could not be checked";
  if (llmsTxt.status === "absent") return "No llms.txt was found";
  const errors = findings.filter(
    ({ layer, severity }) => layer === "llmsTxt" && severity === "error",
  ).length;
  if (errors > 0) return `The llms.txt has ${count(errors, "error")} to fix`;
  return score === 100
    ? "The llms.txt is in good shape"
    : score >= 60
      ? "The llms.txt works, and could be better"
      : "The llms.txt gives agents little to go on";
}

/** @param {Report} report */
function costs({ deductions, findings, score }) {
  const items = deductions.map(({ rule, points }) => {
    const index = findings.findIndex((finding) => finding.rule === rule);
    return el(
      "li",
      {},
      el("b", {}, `−${points}`),
      el("a", { href: `#finding-${index + 1}` }, findings[index]?.title ?? rule),
    );
  });
  return el(
    "div",
    { class: "costs" },
    el("h3", {}, "What cost points"),
    items.length > 0
      ? el("ul", {}, items)
      : el(
          "p",
          { class: "soft" },
          score === null
            ? "Nothing. What could not be checked is never counted against a site."
            : "Nothing.",
        ),
  );
}

/**
 * @param {Report} report
 * @param {Child[]} actions
 */
function overview(report, actions) {
  const { score, llmsTxt, incomplete } = report;
  const dial = el(
    "p",
    { class: "dial" },
    el("strong", {}, score === null ? "?" : String(score)),
    el("span", { class: "soft" }, score === null ? "no score" : " out of 100"),
  );
  dial.style.setProperty("--share", String(score ?? 0));
  const address = llmsTxt.url ?? report.url;
  return el(
    "div",
    { class: `card overview ${scoreTone(score)}` },
    dial,
    el(
      "div",
      {},
      el(
        "h2",
        { tabindex: "-1", dir: "auto" },
        llmsTxt.title ?? (report.url ? new URL(report.url).host : "Your draft"),
      ),
      el("p", { class: "verdict" }, verdict(report)),
      incomplete && el("p", { class: "notice warn" }, el("strong", {}, "Incomplete. "), incomplete),
      address &&
        el(
          "p",
          { class: "soft" },
          outsideLink(address),
          llmsTxt.estimatedTokens !== undefined &&
            ` · an estimated ${count(llmsTxt.estimatedTokens, "token")}`,
        ),
      actions.length > 0 && el("div", { class: "actions" }, actions),
    ),
    costs(report),
  );
}

/** The layers that were checked, each with its name. @param {Report} report */
export const layersOf = (report) =>
  LAYERS.flatMap(({ id, name, audience }) => {
    const layer = report[id];
    return layer ? [{ ...layer, id, name, audience }] : [];
  });

/** @param {Layer & {name: string, audience: string}} layer */
function layerView({ name, audience, status, summary, remedy, evidence, tools, skills }) {
  const { label, tone } = STATUSES[status];
  const offers = tools?.map((tool) => tool.name) ?? skills ?? [];
  return el(
    "div",
    { class: `card layer ${tone}` },
    el("p", { class: "eyebrow" }, audience),
    el("div", { class: "heading" }, el("h3", {}, name), badge(label, tone)),
    el("p", {}, summary),
    offers.length > 0 &&
      el("p", { class: "soft" }, `${tools ? "Tools" : "Skills"}: ${offers.join(", ")}`),
    remedy && el("p", {}, el("strong", {}, "Next: "), remedy),
    el(
      "details",
      {},
      el("summary", {}, "What was asked", el("span", { class: "unseen" }, ` for ${name}`)),
      el(
        "dl",
        { class: "evidence" },
        evidence.flatMap(({ asked, answer }) => [el("dt", {}, asked), el("dd", {}, answer)]),
      ),
    ),
  );
}

/**
 * @param {Index[]} indexes
 * @returns {HTMLElement}
 */
function tree(indexes) {
  return el(
    "ul",
    { class: "tree" },
    indexes.map(({ url, title, score, links, findings, nested }) =>
      el(
        "li",
        {},
        el(
          "details",
          {},
          el(
            "summary",
            {},
            badge(`${score}/100`, scoreTone(score)),
            ` ${title ?? "Untitled"} `,
            el("span", { class: "soft" }, url),
          ),
          el(
            "p",
            { class: "soft" },
            `${count(links.total, "link")}, ${number(links.broken)} broken, ${number(links.unchecked)} not checked. `,
            el("a", { href: `/?${new URLSearchParams({ url })}` }, "Check this file by itself"),
          ),
          findings.map((finding) => findingView(finding)),
        ),
        nested.length > 0 && tree(nested),
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
const section = (title, ...children) => el("section", {}, el("h2", {}, title), ...children);

/**
 * @param {Report} report
 * @param {{actions?: Child[], goTo?: GoTo}} [extras]
 */
export function reportView(report, { actions = [], goTo } = {}) {
  const { llmsTxt, unanswered } = report;
  const layers = layersOf(report);
  const { links, nested, nestedLeft } = llmsTxt;
  const findings = report.findings.map((finding, index) =>
    Object.assign(findingView(finding, goTo), { id: `finding-${index + 1}` }),
  );
  const wereAsked = links && links.total > links.unchecked;
  return el(
    "div",
    { class: "report" },
    overview(report, actions),
    layers.length > 1 &&
      el(
        "div",
        { class: "cards" },
        layers.map((layer) => layerView(layer)),
      ),
    section(
      "What to fix",
      findings.length > 0 ? findings : el("p", { class: "card" }, "Nothing was found to fix."),
    ),
    unanswered &&
      section(
        "What could not be checked",
        el(
          "div",
          { class: "card" },
          el(
            "ul",
            {},
            unanswered.map(({ message }) => el("li", {}, message)),
          ),
          el("p", { class: "soft" }, "None of this costs points, or counts as a fault."),
        ),
      ),
    wereAsked && section("Links", linksView(links, llmsTxt.outline)),
    (nested || nestedLeft !== undefined) &&
      section(
        "Further indexes",
        el(
          "div",
          { class: "card" },
          nested && tree(nested),
          nestedLeft !== undefined &&
            el("p", { class: "soft" }, `Not read: ${number(nestedLeft)} more.`),
        ),
      ),
  );
}

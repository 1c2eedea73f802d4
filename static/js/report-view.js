// A whole report: the overview, the layers, the findings, the links.

/** @import { Finding, Index, Layer, Report } from "./types.js" */
/** @import { Child } from "./dom.js" */
/** @import { GoTo } from "./findings-view.js" */
/** @import { PageButton } from "./links-view.js" */
/** @import { Extras } from "./overview.js" */
import { badge, count, el, number, scoreTone } from "./dom.js";
import { byCost, findingView } from "./findings-view.js";
import { STATUSES } from "./labels.js";
import { LAYERS } from "./layers.js";
import { linksView } from "./links-view.js";
import { listedPages } from "./listed-pages.js";
import { overview } from "./overview.js";
import { readersView } from "./readers-view.js";
import { siteMap } from "./site-map.js";

/** @param {Report} report */
const allLayers = (report) =>
  LAYERS.flatMap(({ id, name, audience, isOptional }) => {
    const layer = report[id];
    return layer
      ? [
          {
            ...layer,
            id,
            name,
            audience,
            isQuiet: isOptional && !layer.url,
          },
        ]
      : [];
  });

/** The layers that get a card, each with its name. @param {Report} report */
export const layersOf = (report) => allLayers(report).filter(({ isQuiet }) => !isQuiet);

/** The one line for the optional layers of which no document was seen. @param {Report} report */
function quietLine(report) {
  const quiet = allLayers(report).filter(({ isQuiet }) => isQuiet);
  const groups = Object.entries({ absent: "not found", unknown: "could not be checked" }).flatMap(
    ([wanted, words]) => {
      const names = quiet.filter(({ status }) => status === wanted).map(({ name }) => name);
      return names.length > 0
        ? [
            el("a", { href: "/guides/layers.html#optional-signals" }, "Optional"),
            `, and ${words}: ${names.join(", ")}. `,
          ]
        : [];
    },
  );
  return groups.length > 0 && el("p", { class: "soft" }, groups);
}

/** @param {Layer & {name: string, audience: string}} layer */
function layerView({ name, audience, status, summary, remedy, evidence, skills, ...layer }) {
  const { label, tone } = STATUSES[status];
  const tools =
    layer.tools?.map((tool) => tool.name) ?? layer.offers?.flatMap((offer) => offer.tools ?? []);
  const offers = tools ?? skills ?? [];
  return el(
    "div",
    { class: `card layer ${tone}` },
    el("p", { class: "eyebrow" }, audience),
    el("div", { class: "heading" }, el("h3", {}, name), badge(label, tone)),
    el("p", {}, summary),
    offers.length > 0 &&
      el("p", { class: "soft" }, `${tools ? "Tools" : "Skills"}: ${offers.join(", ")}`),
    layer.clients &&
      el(
        "ul",
        { class: "soft", "aria-label": "Who gets the tools" },
        layer.clients.map((client) => el("li", {}, client.summary)),
      ),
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

/** The rules that show that an index lists nothing. */
const NO_INDEX = /^(no-links|file-(not-markdown|fenced|empty))$/;

/**
 * A nested index's findings are in the main list, unless the index lists nothing.
 * @param {Finding[]} findings
 */
const findingsOf = (findings) =>
  findings.some(({ rule }) => NO_INDEX.test(rule))
    ? byCost(findings).map((finding) => findingView(finding))
    : findings.length > 0 && el("p", { class: "soft" }, "Its findings are under “What to fix”.");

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
          findingsOf(findings),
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
 * @param {Extras & {below?: Child, goTo?: GoTo, pageButton?: PageButton}} [extras]
 */
export function reportView(report, { below, goTo, pageButton, ...extras } = {}) {
  const { llmsTxt, unanswered } = report;
  const layers = layersOf(report);
  const { links, readers, nested, nestedLeft, coverage } = llmsTxt;
  const ordered = byCost(report.findings);
  const pages = listedPages(report);
  const findings = ordered.map((finding, index) => {
    const view = findingView(finding, {
      goTo,
      page: (place) => {
        const link = pages.about(finding.rule, place);
        return link && pageButton?.(link);
      },
    });
    return Object.assign(view, { id: `finding-${index + 1}` });
  });
  const first = report.findings[report.first ?? -1];
  const picture =
    coverage &&
    coverage.parts.length > 0 &&
    siteMap(coverage.parts, (url) => {
      const link = pages.at(url);
      return link && pageButton?.(link);
    });
  const wereAsked = links && links.total > links.unchecked;
  return el(
    "div",
    { class: "report" },
    overview(
      report,
      first && { finding: first, id: `finding-${ordered.indexOf(first) + 1}` },
      picture,
      extras,
    ),
    below,
    layers.length > 1 &&
      el(
        "div",
        { class: "cards" },
        layers.map((layer) => layerView(layer)),
      ),
    quietLine(report),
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
    wereAsked && section("Links", linksView(report, pageButton)),
    readers && section("What each agent's first read holds", readersView(readers)),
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

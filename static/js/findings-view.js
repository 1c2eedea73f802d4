// Findings, each with its source lines and its remedy.

/** @import { Finding, Place } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { badge, button, count, el, number, outsideLink, pathOf } from "./dom.js";
import { SEVERITIES } from "./labels.js";
import { LAYERS } from "./layers.js";

const SHOWN_PLACES = 3;

/** @typedef {(line: number, column: number) => void} GoTo */

/**
 * @typedef {object} PlaceActions
 * @property {GoTo} [goTo] goes to a line of the main file
 * @property {(place: Place) => Child} [page] a button for the page that a place is about
 */

/** The findings whose links the table of links shows under the same verdict. */
const IN_TABLE = /^link-(broken|soft-404|unverified)/;

/**
 * The costliest first. Of those that cost the same, the worse stays first.
 * @param {Finding[]} findings
 */
export const byCost = (findings) => findings.toSorted((a, b) => b.points - a.points);

/**
 * Thousands of places are built only when they are asked for.
 * @param {Place[]} places
 * @param {PlaceActions} actions
 */
function morePlaces(places, actions) {
  const details = el(
    "details",
    {},
    el("summary", {}, `Show ${count(places.length, "more place")}`),
  );
  details.addEventListener("toggle", () => details.append(placeList(places, actions) || ""), {
    once: true,
  });
  return details;
}

/** @param {Finding} finding */
function whereTheRestAre({ rule, layer, count: all, places }) {
  const rest = all - Math.max(1, places.length);
  if (rest <= 0) return null;
  const where = IN_TABLE.test(rule)
    ? ["in ", el("a", { href: "#links" }, "the table of links"), "."]
    : layer === "llmsTxt" && places[0]?.line && !places.some(({ file }) => file)
      ? "further down the file. The editor shows them all."
      : "of the same kind.";
  return el(
    "p",
    { class: "soft" },
    `The other ${number(rest)} ${rest === 1 ? "is" : "are"} `,
    where,
  );
}

/**
 * @param {Place} place
 * @param {GoTo} [goTo]
 */
function sourceLine(
  { file, line, column = 1, endColumn = column, source, sourceColumn = 1 },
  goTo,
) {
  if (!line || source === undefined) return null;
  const [start, end] = [column - sourceColumn, endColumn - sourceColumn];
  const label = `Line ${line}`;
  return el(
    "div",
    { class: "source" },
    goTo && !file ? button(label, () => goTo(line, column)) : el("span", {}, label),
    el(
      "code",
      {},
      sourceColumn > 1 && "…",
      source.slice(0, start),
      end > start && el("mark", {}, source.slice(start, end)),
      source.slice(end),
    ),
  );
}

/** Names the file, unless it is the main one. @param {Place} place */
const otherFile = ({ file, line, source }) =>
  file &&
  el(
    "p",
    { class: "soft" },
    "In ",
    outsideLink(file, pathOf(file)),
    line !== undefined && source === undefined && `, line ${line}`,
  );

/**
 * @param {Place[]} places
 * @param {PlaceActions} actions
 */
function placeList(places, { goTo, page }) {
  const items = places
    .filter((place) => place.line || place.file || place.message || place.suggestion)
    .map((place) =>
      el(
        "li",
        {},
        place.message && el("p", {}, place.message),
        otherFile(place),
        sourceLine(place, goTo),
        place.suggestion && el("p", {}, "Try: ", el("code", {}, place.suggestion)),
        page?.(place),
      ),
    );
  return items.length > 0 && el("ul", { class: "places" }, items);
}

/**
 * @param {Finding} finding
 * @param {PlaceActions} [actions]
 */
export function findingView(finding, actions = {}) {
  const { label, tone } = SEVERITIES[finding.severity];
  const { places } = finding;
  const rest = places.slice(SHOWN_PLACES);

  // The message of a plain group only repeats its first place.
  const repeats = places[0]?.message !== undefined && finding.message.startsWith(places[0].message);
  return el(
    "div",
    { class: `card finding ${tone}`, "data-name": finding.rule },
    el(
      "div",
      { class: "heading" },
      el("h3", {}, finding.headline),
      finding.points > 0 && badge(`Costs ${count(finding.points, "point")}`, "bad outline"),
      LAYERS.filter(({ id }) => id === finding.layer && id !== "llmsTxt").map(({ name }) =>
        badge(name, "plain outline"),
      ),
      badge(finding.basis === "spec" ? "Specification" : "Advice", "plain outline"),
      badge(label, tone),
    ),
    el("p", { class: "soft" }, finding.why),
    !repeats && el("p", {}, finding.message),
    placeList(places.slice(0, SHOWN_PLACES), actions),
    rest.length > 0 && morePlaces(rest, actions),
    whereTheRestAre(finding),
    el(
      "p",
      {},
      el("strong", {}, "Fix: "),
      finding.remedy,
      " ",
      el(
        "a",
        { class: "soft", href: `/guides/rules.html#${encodeURIComponent(finding.rule)}` },
        `Rule ${finding.rule}`,
      ),
    ),
  );
}

// The picture of a site: a bar for each part, sized by its pages and marked by their states.

/** @import { PageState, SitePart } from "./types.js" */
/** @import { Child } from "./dom.js" */
import { count, el, number, outsideLink, pathOf } from "./dom.js";
import { PAGE_STATES } from "./labels.js";

const SHOWN_PARTS = 6;
const BEST_FIRST = /** @type {PageState[]} */ (Object.keys(PAGE_STATES)).toReversed();

/** @param {SitePart} part */
const sizeOf = ({ states }) => Object.values(states).reduce((sum, pages) => sum + pages, 0);

/** @param {PageState} state */
const mark = (state) => el("span", { class: `state ${state}`, "aria-hidden": "true" });

/**
 * @param {SitePart} part
 * @param {number} largest
 * @param {(url: string) => Child} pageButton
 */
function row(part, largest, pageButton) {
  const states = BEST_FIRST.filter((state) => part.states[state] > 0);
  const pieces = states.map((state) => {
    const piece = mark(state);
    piece.style.setProperty("--pages", String(part.states[state]));
    return piece;
  });
  const bar = el("span", { class: "states" }, pieces);
  bar.style.setProperty("--size", String(sizeOf(part) / largest));
  const words = states.map((state) => `${number(part.states[state])} ${PAGE_STATES[state].label}`);
  const rest = sizeOf(part) - part.examples.length;
  return el(
    "details",
    { class: "part" },
    el(
      "summary",
      { "data-name": part.path },
      el("code", {}, part.path || "other parts"),
      bar,
      el("span", { class: "soft" }, words.join(", ")),
    ),
    el(
      "ul",
      {},
      part.examples.map(({ url, state }) =>
        el(
          "li",
          {},
          mark(state),
          ` ${PAGE_STATES[state].label}: `,
          outsideLink(url, pathOf(url)),
          " ",
          state === "damaged" && pageButton(url),
        ),
      ),
      rest > 0 && el("li", { class: "soft" }, `and ${number(rest)} more`),
    ),
  );
}

/**
 * @param {SitePart[]} parts
 * @param {(url: string) => Child} pageButton
 */
export function siteMap(parts, pageButton) {
  const largest = Math.max(...parts.map(sizeOf));
  const rows = parts.map((part) => row(part, largest, pageButton));
  const rest = rows.slice(SHOWN_PARTS);
  return el(
    "div",
    { class: "site-map" },
    rows.slice(0, SHOWN_PARTS),
    rest.length > 0 &&
      el("details", {}, el("summary", {}, `Show ${count(rest.length, "more part")}`), rest),
    el(
      "ul",
      { class: "legend" },
      BEST_FIRST.filter((state) => parts.some((part) => part.states[state] > 0)).map((state) =>
        el("li", {}, mark(state), ` ${PAGE_STATES[state].label}`),
      ),
    ),
  );
}

// The links: their verdicts, where the tokens are, and a table to sort and filter.

/** @import { Link, LinkCounts, Report, Section, Verdict } from "./types.js" */
import { badge, button, count, el, number, outsideLink, pathOf } from "./dom.js";
import { allIndexes, allLinks, countLinks } from "./links.js";
import { pagesLine } from "./readers-view.js";
import { keepForTab, recallForTab } from "./storage.js";

/** @typedef {Link & {file: string}} Row */
/** @typedef {(link: Row) => HTMLElement} PageButton */

const FIRST_ROWS = 15;
const MORE_ROWS = 200;
const BARS = 12;

/** Worst first. @type {Record<Verdict, {label: string, tone: string}>} */
const VERDICTS = {
  broken: { label: "Dead", tone: "bad" },
  unverified: { label: "No clear answer", tone: "warn" },
  ok: { label: "Works", tone: "good" },
  unchecked: { label: "Not checked", tone: "plain" },
};
const ORDER = /** @type {Verdict[]} */ (Object.keys(VERDICTS));

/** @type {Record<string, string>} */
const KINDS = {
  markdown: "Markdown",
  text: "Text",
  html: "HTML",
  shell: "Needs JavaScript",
  binary: "Binary",
};

/** @type {{name: string, className: string, key: (link: Row) => string | number}[]} */
const COLUMNS = [
  {
    name: "Line",
    className: "number wide-only",
    key: (link) => link.file + String(link.line).padStart(9),
  },
  { name: "Link", className: "", key: (link) => (link.name || link.url).toLowerCase() },
  { name: "Result", className: "", key: (link) => ORDER.indexOf(link.verdict) },
  { name: "Gives", className: "kind wide-only", key: (link) => link.kind ?? "" },
  { name: "Tokens", className: "number", key: (link) => link.tokens ?? -1 },
];

/** How the table is sorted and filtered. It lasts while further results for the same file come in. */
const freshView = (file = "") => ({
  file,
  sortedBy: COLUMNS[2],
  direction: 1,
  limit: FIRST_ROWS,
  words: "",
  only: "",
});
let view = freshView();

const FILTER_KEY = "link-filter/1";

/** @param {LinkCounts} counts */
function meter(counts) {
  const seen = ORDER.filter((verdict) => counts[verdict] > 0);
  const parts = seen.map((verdict) => {
    const part = el("span", { class: VERDICTS[verdict].tone });
    part.style.flex = String(counts[verdict]);
    return part;
  });
  return [
    el("div", { class: "meter", "aria-hidden": "true" }, parts),
    el(
      "p",
      { class: "actions" },
      seen.map((verdict) =>
        badge(`${VERDICTS[verdict].label}: ${number(counts[verdict])}`, VERDICTS[verdict].tone),
      ),
    ),
  ];
}

/** @param {Section[]} sections */
function chart(sections) {
  const sizes = sections
    .map(({ name, links }) => ({
      name: name || "Above the sections",
      tokens: links.reduce((sum, link) => sum + (link.tokens ?? 0), 0),
    }))
    .filter(({ tokens }) => tokens > 0)
    .sort((a, b) => b.tokens - a.tokens);
  if (sizes.length === 0) return [];
  const rows = sizes.slice(0, BARS).map(({ name, tokens }) => {
    const bar = el("span", { class: "bar" });
    bar.style.width = `${(100 * tokens) / sizes[0].tokens}%`;
    return el("li", {}, el("span", {}, name), bar, el("span", {}, number(tokens)));
  });
  const left = sizes.length - rows.length;
  return [
    el("h3", {}, "Where the tokens are"),
    el(
      "p",
      { class: "soft" },
      "An estimate for the text of the pages that were read, by section.",
      left > 0 && ` ${count(left, "smaller section")} not shown.`,
    ),
    el("ul", { class: "chart" }, rows),
  ];
}

/**
 * @param {Row} link
 * @param {boolean} namesFile
 * @param {PageButton} [pageButton]
 */
function row(link, namesFile, pageButton) {
  const { label, tone } = VERDICTS[link.verdict];
  const cells = [
    [String(link.line)],
    [
      outsideLink(link.url, link.name || link.url),
      link.name && el("span", { class: "soft" }, link.url),
      namesFile && el("span", { class: "soft" }, `In ${pathOf(link.file) || "the draft"}`),
      link.verdict === "ok" && link.kind !== "binary" && pageButton?.(link),
    ],
    [
      badge(label, tone),
      link.explanation && el("span", { class: "soft" }, `It ${link.explanation}.`),
    ],
    [KINDS[link.kind ?? ""]],
    [link.tokens !== undefined && number(link.tokens)],
  ];
  return el(
    "tr",
    {},
    cells.map((cell, index) => el("td", { class: COLUMNS[index].className }, cell)),
  );
}

/**
 * @param {Row[]} links
 * @param {boolean} namesFiles
 * @param {PageButton} [pageButton]
 */
function table(links, namesFiles, pageButton) {
  const search = el("input", { type: "search", id: "find-link", value: view.words });
  const only = el(
    "select",
    { id: "only-links" },
    el("option", { value: "" }, "All"),
    ORDER.map((verdict) => el("option", { value: verdict }, VERDICTS[verdict].label)),
  );
  only.value = view.only;
  const body = el("tbody");
  const tally = el("span", { class: "soft", role: "status" });
  const more = button("Show more", () => {
    view.limit += MORE_ROWS;
    update();
  });
  const heads = COLUMNS.map((column) =>
    el(
      "th",
      { scope: "col", class: column.className },
      button(column.name, () => {
        view.direction = view.sortedBy === column ? -view.direction : 1;
        view.sortedBy = column;
        update();
      }),
    ),
  );

  function update() {
    Object.assign(view, { words: search.value, only: only.value });
    keepForTab(FILTER_KEY, {
      file: view.file,
      words: view.words,
      only: view.only,
      limit: view.limit,
    });
    const { sortedBy, direction, limit } = view;
    const words = search.value.trim().toLowerCase();
    const { key } = sortedBy;
    const found = links
      .filter(
        (link) =>
          [link.verdict, ""].includes(only.value) &&
          `${link.name} ${link.url} ${namesFiles ? link.file : ""}`.toLowerCase().includes(words),
      )
      .sort((a, b) => direction * (Number(key(a) > key(b)) - Number(key(a) < key(b))));
    body.replaceChildren(...found.slice(0, limit).map((link) => row(link, namesFiles, pageButton)));
    heads.forEach(
      (head, index) =>
        (head.ariaSort =
          COLUMNS[index] !== sortedBy ? null : direction > 0 ? "ascending" : "descending"),
    );
    tally.textContent = `Showing ${number(Math.min(limit, found.length))} of ${count(found.length, "link")}`;
    more.hidden = found.length <= limit;
  }

  search.addEventListener("input", update);
  only.addEventListener("change", update);
  update();
  return [
    el("h3", {}, "Each link"),
    new Set(links.map(({ url }) => url.split("#")[0])).size < links.length &&
      el("p", { class: "soft" }, "An address that is listed several times is counted once above."),
    el(
      "div",
      { class: "toolbar" },
      el("label", {}, "Find a link", search),
      el("label", {}, "Show", only),
    ),
    el("table", {}, el("thead", {}, el("tr", {}, heads)), body),
    el("div", { class: "actions" }, more, tally),
  ];
}

/**
 * @param {Report} report
 * @param {PageButton} [pageButton]
 */
export function linksView(report, pageButton) {
  const { url = "", outline } = report.llmsTxt;
  if (view.file !== url) {
    const kept = recallForTab(FILTER_KEY);
    view = { ...freshView(url), ...(kept?.file === url && kept) };
  }
  const indexes = allIndexes(report);
  const omitted = [report.llmsTxt, ...indexes].reduce(
    (sum, file) => sum + (file.outline?.omitted ?? 0),
    0,
  );
  return el(
    "div",
    { class: "card links", id: "links" },
    meter(countLinks(report)),
    pagesLine(report),
    outline && table(allLinks(report), indexes.length > 0, pageButton),
    omitted > 0 &&
      el(
        "p",
        { class: "soft" },
        `${count(omitted, "further link")} not listed. The dead ones come first.`,
      ),
    outline && chart(outline.sections),
  );
}

// What agents' fetch tools get of a text in their first call, and how many pages were read.

/** @import { FileReader, Report, Tool } from "./types.js" */
import { count, el, number } from "./dom.js";

/**
 * @template {Tool} Reader
 * @param {Reader[]} readers
 * @param {(reader: Reader) => string} firstRead
 */
export function readersTable(readers, firstRead) {
  const heads = ["Tool", "Limit", "First read"].map((name) => el("th", { scope: "col" }, name));
  const rows = readers.map((reader) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        reader.name,
        el("span", { class: "soft" }, `As of ${reader.asOf}`),
      ),
      el("td", {}, reader.limit ?? "None fixed"),
      el("td", {}, firstRead(reader)),
    ),
  );
  return el(
    "table",
    { class: "readers" },
    el("thead", {}, el("tr", {}, heads)),
    el("tbody", {}, rows),
  );
}

/** @param {FileReader} reader */
function ofFile({ limit, cutAtLine, linksPastCut }) {
  if (!limit) return "No fixed cut";
  if (!cutAtLine) return "The whole file";
  const past = linksPastCut
    ? `${count(linksPastCut, "link")} ${linksPastCut === 1 ? "lies" : "lie"}`
    : "no link lies";
  return `Ends in line ${number(cutAtLine)}; ${past} past it`;
}

/** @param {FileReader[]} readers */
export const readersView = (readers) =>
  el(
    "div",
    { class: "card" },
    readersTable(readers, ofFile),
    el(
      "p",
      { class: "soft" },
      "This is what each tool hands on of the llms.txt in its first call. Most can ask for more.",
    ),
  );

/** @param {Report} report */
export function pagesLine({ llmsTxt: { pages }, linkMode }) {
  if (!pages) return null;
  const { read, compared, withoutOtherForm } = pages;
  const left = read - compared - withoutOtherForm;
  return el(
    "p",
    { class: "soft" },
    `We read ${count(read, "page")} of this site, and compared the Markdown with the HTML for ${number(compared)}.`,
    withoutOtherForm > 0 && ` For ${number(withoutOtherForm)}, we found only one of the two.`,
    left > 0 &&
      (linkMode === "all"
        ? ` The other ${number(left)} could not be compared.`
        : " A sample compares only a part."),
  );
}

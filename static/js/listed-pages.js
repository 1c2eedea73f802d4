// Finds a listed page that works: by its address, or as the one that a finding's place is about.

/** @import { Place, Report } from "./types.js" */
import { allLinks } from "./links.js";

const ABOUT_A_PAGE = /^(markdown-(?!catch-all)|page-link-|pages-same-text|link-(large|other-host))/;

/** @param {Report} report */
export function listedPages(report) {
  const links = allLinks(report).filter(({ verdict }) => verdict === "ok");
  const byUrl = new Map(links.map((link) => [link.url.split("#")[0], link]));
  /** A line with several links names none of them. @type {Map<string, (typeof links)[0] | undefined>} */
  const byLine = new Map();
  for (const link of links) {
    const key = `${link.file} ${link.line}`;
    byLine.set(key, byLine.has(key) ? undefined : link);
  }
  const about = (/** @type {string} */ rule, /** @type {Place} */ { url, file, line, column }) => {
    if (!ABOUT_A_PAGE.test(rule)) return undefined;
    // Without a column, the place is inside the page. With one, it is the page's link.
    if (!column) return byUrl.get(file ?? url ?? "");
    return byUrl.get(url ?? "") ?? byLine.get(`${file ?? report.llmsTxt.url} ${line}`);
  };
  return { about, at: (/** @type {string} */ url) => byUrl.get(url) };
}

// A manual of three parts: a guide with a few faults, an API that links onward, and unlisted tutorials.
import { page, startSite } from "./support.js";

const GUIDE = [
  "tables",
  "datum",
  "springs",
  "neaps",
  "surges",
  "harbours",
  "gauges",
  "currents",
  "moon",
  "weather",
  "printing",
  "units",
];
const numbered = (part, count) => Array.from({ length: count }, (_, i) => `/${part}/${i + 1}`);
const paragraphs = (path) =>
  ["measures", "predicts", "corrects", "publishes"].map(
    (verb) =>
      `Tidewell ${verb} ${path} for each harbour. When it ${verb} ${path} at spring tide, a keeper checks the result.`,
  );

export async function startManual() {
  const site = await startSite({ "/": page("Tidewell") });
  const guide = GUIDE.map((name) => `/guide/${name}`);
  const api = numbered("api", 24);
  const all = [...guide, ...api, ...numbered("tutorials", 9)];
  for (const path of all) {
    site.routes[path] = `${page(path)}<p>${paragraphs(path).join("<p>")}`;
    site.routes[`${path}.md`] =
      `# ${path}\n\nAll about ${path}, for boat clubs. The index is /llms.txt.\n\n${paragraphs(path).join("\n\n")}\n`;
  }
  site.routes["/api/1.md"] += api.map((path) => `\n- [${path}](${path}.md)`).join("");
  site.routes["/guide/surges.md"] = 404;
  for (const path of ["/guide/harbours.md", "/guide/gauges.md"])
    site.routes[path] = site.routes[path].replace(/Tidewell publishes.*/, "");
  const items = (paths) =>
    paths.map((path) => `- [About ${path}](${path}.md): What a keeper needs of ${path}\n`).join("");
  site.routes["/llms.txt"] =
    `# Tidewell\n\n> Tide tables for small harbours.\n\n## Guide\n\n${items(guide)}\n## API\n\n${items(api.slice(0, 10))}`;
  site.routes["/sitemap.xml"] =
    `<urlset>${all.map((path) => `<url><loc>${new URL(path, site.url)}</loc></url>`).join("")}</urlset>`;
  return site;
}

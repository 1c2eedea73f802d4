// A report that lasts, the truth about what changed, and a watch.
import assert from "node:assert/strict";
import { holds } from "./editor-moves.js";
import { FILE, page as html, startSite } from "./support.js";
import { follow, heading, inTab, press, submit } from "./tabs.js";

const listing = (names) =>
  `# More\n\n> The rest.\n\n## Docs\n\n${names.map((name) => `- [Page ${name}](/${name}.md): About ${name}\n`).join("")}`;
const numbers = (length) => Array.from({ length }, (_, index) => index);
const changes = (page) => page.locator(".changes").innerText();

async function open(page, site) {
  await page.goto("/");
  await submit(page, site.url);
  await page.waitForURL(/report=/);
}

async function again(page, label = "Check again") {
  const before = page.url();
  await press(page, label);
  await page.waitForURL((url) => url.href !== before && url.searchParams.has("since"));
  return changes(page);
}

inTab("a layer that comes or goes is a change, and the card outlasts a reload", async (page) => {
  const site = await startSite();
  await open(page, site);
  site.routes["/.well-known/agent-card.json"] = "{}";
  assert.match(await again(page), /A2A: Absent → Broken/);
  delete site.routes["/.well-known/agent-card.json"];
  const lost = await again(page);
  assert.match(lost, /A2A: Broken → Absent/);
  assert.equal(await page.evaluate(() => document.activeElement.id), "again");
  await page.reload();
  assert.equal(await changes(page), lost);
});

inTab("an index that gave no answer mends nothing, and its return breaks nothing", async (page) => {
  const index = listing(["guide", ...numbers(5)]);
  const site = await startSite({
    "/llms.txt": `${FILE}- [More](/more/llms.txt): The rest\n`,
    "/more/llms.txt": index,
  });
  await open(page, site);
  site.routes["/more/llms.txt"] = 503;
  const blind = await again(page);
  assert.match(
    blind,
    /may explain some or all of the gain[^]*Not checked this time: A link is dead \/0.md line 8 in \/more\/llms.txt/,
  );
  assert.doesNotMatch(blind, /Mended/);
  site.routes["/more/llms.txt"] = index;
  assert.doesNotMatch(await again(page), /New:/);
});

inTab("links that only entered the sample are not new", async (page) => {
  await open(page, await startSite({ "/llms.txt": listing(numbers(210)) }));
  const text = await again(page, "Check all 210 links");
  assert.match(text, /Not checked before/);
  assert.doesNotMatch(text, /New:/);
});

inTab("a failed check leaves no card of changes", async (page) => {
  await open(page, await startSite());
  await again(page);
  await page.route("**/api/validate?*", (route) => route.abort());
  await press(page, "Check again");
  await page.getByText("could not be reached").waitFor();
  assert.equal(await page.locator(".changes").count(), 0);
});

inTab(
  "a shared address gives that very report, at the reader's place",
  async (page) => {
    const site = await startSite({
      "/llms.txt": `${FILE}- [More](/more/llms.txt): The rest\n`,
      "/more/llms.txt": listing(numbers(30)),
    });
    await open(page, site);
    await page.getByLabel("Find a link").fill("29");
    site.routes["/llms.txt"] = FILE;
    await page.evaluate(() => (location.hash = "links"));
    await page.reload();
    await page.locator(".verdict").getByText("30 dead links").waitFor();
    assert.equal(await page.getByLabel("Find a link").inputValue(), "29");
    assert.match(page.url(), /#links$/);
    await page.waitForFunction(() => scrollY > 0);
    await press(page, "Copy as Markdown");
    await page.getByText("Copied").waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(
      numbers(30).every((name) => copied.includes(`/${name}.md`)),
      copied,
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

inTab("the editor says when it opens a newer file than the report's", async (page) => {
  const site = await startSite();
  await open(page, site);
  const earlier = page.url();
  await follow(page, "Open in the editor");
  await holds(page, FILE);
  assert.equal(await page.getByText("as it is now").count(), 0);
  site.routes["/llms.txt"] = listing(["guide"]);
  await page.goto(earlier);
  await again(page);
  await page.goto(earlier);
  await follow(page, "Open in the editor");
  await page.getByText("as it is now").waitFor();
  await holds(page, listing(["guide"]));
});

inTab("an expired address says so, and offers a new check", async (page) => {
  const { url } = await startSite();
  await page.goto(`/?url=${url}&report=00000000-0000-4000-8000-000000000000`);
  await page.getByText("over 90 days old").waitFor();
  assert.equal(await page.locator(".overview").count(), 0);
  await press(page, "Check again");
  await heading(page, "Tide");
});

inTab(
  "one button makes a watch, which only its maker can stop",
  async (page) => {
    await open(page, await startSite({ "/": html("Tide") }));
    await press(page, "Watch this site");
    await page.locator(".now").getByText("100", { exact: true }).waitFor();
    assert.equal(await page.locator(".scores .bar").count(), 1);
    assert.match(await page.locator("pre").innerText(), /^\[!\[.*badge.svg\)\]\(http.*watch.html/);
    await page.waitForFunction(() => document.querySelector(".watch img").naturalWidth > 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    const reader = await page.context().browser().newPage();
    await reader.goto(page.url());
    await heading(reader, "Follow it");
    assert.equal(await reader.getByRole("button", { name: "Stop watching" }).count(), 0);
    page.on("dialog", (dialog) => dialog.accept());
    await press(page, "Stop watching");
    await page.getByText("The watch is stopped.").waitFor();
    await reader.reload();
    await reader.getByText("There is no such watch").waitFor();
    await reader.close();
  },
  { viewport: { width: 360, height: 640 } },
);

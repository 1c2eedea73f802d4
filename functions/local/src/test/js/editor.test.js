// The editor: from a live report to a better file, and each way in which work could be lost.
// The tests of stored drafts and of encodings run with these, in the same browser.
import assert from "node:assert/strict";
import "./editor-encodings.js";
import "./editor-storage.js";
import { area, checked, holds, openFile, write } from "./editor-moves.js";
import { FILE, page as html, startSite } from "./support.js";
import { downloaded, follow, heading, inTab, press, submit } from "./tabs.js";

const described = (title, words) => html(title, `<meta name="description" content="${words}">`);

async function startSiteWithoutFile() {
  const site = await startSite({ "/llms.txt": 404, "/a": html("One"), "/b": html("Two") });
  site.routes["/sitemap.xml"] = `${site.url}a\n${site.url}b`;
  return site;
}

inTab("an owner takes some of the site's words, publishes, and sees the gain", async (page) => {
  const site = await startSite({
    "/": described("Tide", "Tide tables for harbours."),
    "/llms.txt": "\uFEFF#Tide\r\n\r\n## Docs\r\n\r\n- [One](/a)\r\n- [Two](/b)\r\n",
    "/a": described("One", "How to read a table."),
    "/b": described("Two", "Not wanted by the owner."),
  });
  await page.goto("/");
  await submit(page, site.url);
  await follow(page, "Open in the editor");
  await page.getByRole("checkbox", { name: /Not wanted/ }).uncheck();
  const improved =
    "# Tide\n\n> Tide tables for harbours.\n\n## Docs\n\n- [One](/a): How to read a table.\n- [Two](/b)\n";
  assert.equal(
    await downloaded(page, "Download the improved file"),
    `\uFEFF${improved.replaceAll("\n", "\r\n")}`,
  );
  await press(page, "Apply the chosen changes");
  await holds(page, improved);
  site.routes["/llms.txt"] = improved;
  await follow(page, "Check the live site again");
  assert.match(await page.locator(".changes").innerText(), /The score went from[^]*Mended/);
});

inTab("an offer is off until it is ticked, and the count follows the boxes", async (page) => {
  const { url } = await startSite({
    "/llms.txt": "# Tide\n\n> Tables.\n\n## Docs\n\n- [one](/one.html)\n",
    "/one.html": described("Reading a table", "Columns, units and datum."),
  });
  const outcome = page.locator("#improve h2");
  await page.goto(`/draft.html?open=${url}`);
  assert.match(await outcome.innerText(), /^1 change .* to \d+$/);
  assert.match(await downloaded(page, "Download the improved file"), /\[one\].*: Columns/);
  await press(page, "Tick all offers");
  assert.match(await outcome.innerText(), /^2 changes/);
  await page.getByRole("checkbox", { name: /Columns/ }).uncheck();
  assert.match(await outcome.innerText(), /^1 change .* about/);
  assert.match(
    await downloaded(page, "Download the improved file"),
    /\[Reading a table\]\(\/one.html\)\n/,
  );
});

inTab("a refused change stays refused, until the owner ticks it again", async (page) => {
  const site = await startSite({
    "/llms.txt": "# Tide\n\n> Tables.\n\n## Docs\n\n- [One](/a)\n- [Two](/b)\n",
    "/a": described("One", "How to read a table."),
    "/b": described("Two", "Not wanted by the owner."),
  });
  const unwanted = page.getByRole("checkbox", { name: /Not wanted/ });
  const ticks = async () => [
    await page.getByRole("checkbox", { name: /How to read/ }).isChecked(),
    await unwanted.isChecked(),
  ];
  await page.goto(`/draft.html?open=${site.url}`);
  await unwanted.uncheck();
  await page.reload();
  assert.deepEqual(await ticks(), [true, false]);
  assert.doesNotMatch(await downloaded(page, "Download the improved file"), /Not wanted/);
  await area(page).fill(site.routes["/llms.txt"].replace("## Docs", "A new line.\n\n## Docs"));
  await press(page, "Improve it from the site");
  assert.deepEqual(await ticks(), [true, false]);
  await unwanted.check();
  await page.reload();
  await press(page, "Improve it from the site");
  assert.deepEqual(await ticks(), [true, true]);
});

inTab("dead links stay marked while the owner mends them one by one", async (page) => {
  const site = await startSite({ "/guide.md": 404, "/api.md": 404 });
  await page.goto(`/draft.html?open=${site.url}`);
  await heading(page, "2 links are dead");
  await page.reload();
  await heading(page, "2 links are dead");
  await area(page).fill(FILE.replace("/guide.md", "/other.md"));
  await heading(page, "Still in the draft: 1 dead link");
});

inTab("a second starter asks first, and the edits outlive it and a reload", async (page) => {
  await page.goto(`/?url=${(await startSiteWithoutFile()).url}`);
  await follow(page, "Build a starter file");
  await page.getByText("It lists 2 pages").waitFor();
  await area(page).fill("# Mine\n");
  for (const answer of ["dismiss", "accept"]) {
    await page.goBack();
    const asked = page.waitForEvent("dialog").then((dialog) => dialog[answer]());
    await follow(page, "Build a starter file");
    await asked;
    if (answer === "dismiss") await holds(page, "# Mine\n");
  }
  await page.getByText("It lists 2 pages").waitFor();
  await page.reload();
  await press(page, "Bring it back");
  await holds(page, "# Mine\n");
});

inTab("a draft outlives its tab, and two tabs keep a draft each", async (page) => {
  await write(page, "# First\n");
  const [one, two] = [await page.context().newPage(), await page.context().newPage()];
  await page.close();
  for (const tab of [one, two]) await tab.goto("/draft.html");
  await holds(one, "# First\n");
  await area(one).fill("# One\n");
  await area(two).fill("# Two\n");
  for (const tab of [one, two]) await tab.reload();
  assert.deepEqual(
    [await area(one).inputValue(), await area(two).inputValue()],
    ["# One\n", "# Two\n"],
  );
});

inTab("Ctrl+Z undoes a fix, an opened file and a starter, in turn", async (page) => {
  const { url } = await startSiteWithoutFile();
  await write(page, "# Mine\n");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`/draft.html?starter=${url}`);
  await page.getByText("It lists 2 pages").waitFor();
  const starter = await area(page).inputValue();
  await openFile(page, Buffer.from("#Opened\n"));
  await press(page, "Apply to the draft");
  await holds(page, "# Opened\n");
  for (const text of ["#Opened\n", starter, "# Mine\n"]) {
    await page.keyboard.press("Control+z");
    await holds(page, text);
  }
  await page.keyboard.press("Control+Shift+z");
  await holds(page, starter);
});

inTab("when the service fails, the findings stay, marked as old", async (page) => {
  await write(page, "# Mine\n");
  await page.route("**/api/**", (route) => route.abort());
  await area(page).fill("# Yours\n");
  await page.getByText("These findings are old").waitFor();
  await heading(page, "Mine");
  await page.unrouteAll();
  await press(page, "Try again");
  await heading(page, "Yours");
  assert.equal(await page.getByText("These findings are old").isVisible(), false);
});

inTab("a download has the line endings and the byte-order mark of its file", async (page) => {
  const mended = FILE.replace("Tide tables", "Café tables");
  const text = mended.replace("): Every", ") - Every");
  const windows = (text) => text.replaceAll("\n", "\r\n");
  const marked = (text) => `\uFEFF${windows(text)}`;
  await page.goto("/draft.html");
  for (const [buffer, saved, says, findings] of [
    [Buffer.from(text), (text) => text, "with LF", 0],
    [Buffer.from(windows(text).replace("\r", "")), windows, "with CRLF", 0],
    [Buffer.from(marked(text)), marked, "with a byte-order mark and CRLF", 0],
    [Buffer.from(marked(text), "utf16le"), windows, "with CRLF", 1],
  ]) {
    await area(page).clear();
    await openFile(page, buffer);
    await holds(page, text);
    await page.reload();
    await checked(page);
    await page.getByText(`in UTF-8 ${says} line endings`).waitFor();
    assert.equal(await page.locator(".finding h3", { hasText: "UTF" }).count(), findings);
    assert.equal(await downloaded(page, "Download the draft"), saved(text));
    assert.equal(await downloaded(page, "Download the corrected file"), saved(mended));
  }
});

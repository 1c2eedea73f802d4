// What a report says of the listed pages, and a page as an agent gets it. Part of report.test.js.
import assert from "node:assert/strict";
import axe from "axe-core";
import { FILE, page as html, startSite } from "./support.js";
import { follow, heading, inTab, press, submit } from "./tabs.js";

const MARKUP = '<img src="x" onerror="document.title = 1">';
const LOST =
  "Soundings in the outer channel are reduced to the lowest astronomical tide, which lies well below mean sea level.";

const startManual = () =>
  startSite({
    "/guide": `${html("Guide")}<p>${LOST}`,
    "/guide.md": `# Guide\n\nAll about Guide, for boat clubs.\n\n\`${MARKUP}\`\n\n${"Tides rise and fall.\n".repeat(6000)}`,
  });

const opener = (page, name) =>
  page.locator("#links").getByRole("button", { name: `View as an agent: ${name}` });
const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

for (const width of [1280, 320])
  inTab(
    `a page opens as an agent gets it, by keyboard: ${width} px`,
    async (page) => {
      await page.goto("/");
      await submit(page, (await startManual()).url);
      await heading(page, "What each agent's first read holds");
      await page.getByText(/We read 2 pages of this site, and compared .* for 1\./).waitFor();
      await page.locator(".finding .open-page").first().waitFor();
      await opener(page, "Guide").press("Enter");
      const dialog = page.getByRole("dialog", { name: "As an agent gets it" });
      await dialog.getByRole("button", { name: "Go to the cut" }).press("Enter");
      const cut = dialog.getByText("Claude Code's first read ends here");
      assert.ok(await hasFocus(cut));
      const before = await cut.evaluate((element) => element.previousSibling.textContent);
      assert.deepEqual([before.length, before.includes(MARKUP)], [100_000, true]);
      assert.equal(await dialog.locator("img").count(), 0);
      assert.match(await dialog.locator("li").innerText(), /Soundings in the outer/);
      assert.match(await dialog.getByRole("row", { name: /Cline/ }).innerText(), /after 50,000/);
      assert.ok(await dialog.evaluate((element) => element.scrollWidth <= element.clientWidth));
      await page.evaluate(axe.source);
      assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
      await page.keyboard.press("Escape");
      await dialog.waitFor({ state: "detached" });
      assert.ok(await hasFocus(opener(page, "Guide")));
    },
    { viewport: { width, height: 800 } },
  );

inTab("a page that fails says whether it is dead, and can be tried again", async (page) => {
  const site = await startSite();
  await page.goto("/");
  await submit(page, site.url);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/api/page?*", (route) => held.then(() => route.abort()), { times: 1 });
  await opener(page, "API").click();
  const status = page.getByRole("dialog").getByRole("status");
  await status.getByText("Fetching the page").waitFor();
  release();
  await status.getByText("The service could not be reached").waitFor();
  site.routes["/api.md"] = 403;
  await press(page, "Try again");
  await status.getByText("We could not tell").waitFor();
  site.routes["/api.md"] = 404;
  await press(page, "Try again");
  await status.getByText("The page is dead").waitFor();
});

inTab("a line of another file is named, and never taken for one of the main file", async (page) => {
  const site = await startSite({
    "/llms.txt": `${FILE}- [Old](/v1/llms.txt): Version 1\n`,
    "/v1/llms.txt": `${FILE}- [Gone](/gone.md): No more\n`,
    "/guide.md": "# Guide\n\nSee [the datum](/datum.md), and [the index](/llms.txt).\n",
  });
  await page.goto("/");
  await submit(page, site.url);
  await page.getByText("In /guide.md, line 3").waitFor();
  await page.locator(".first").getByText("Line 9 of /v1/llms.txt").waitFor();
  assert.equal(await page.getByRole("link", { name: /Open line/ }).count(), 0);
  assert.equal(await page.locator(".tree .finding").count(), 0);
  await follow(page, "Open in the editor");
  await page.locator(".overview").waitFor();
  await press(page, "Check the links too");
  await page.getByText("In /guide.md, line 3").waitFor();
  assert.equal(
    await page.getByRole("button", { name: /^(Go to line|Line) \d|^View as/ }).count(),
    0,
  );
  assert.equal(await page.locator("[style*='--line-number']").count(), 0);
});

// A site owner on the front page: every link, a current result, and the one thing to do first.
import assert from "node:assert/strict";
import { FILE, startFaultySite, startSite } from "./support.js";
import { downloaded, follow, heading, hold, inTab, press, submit } from "./tabs.js";
import "./report-glance.js";
import "./report-history.js";
import "./report-pages.js";

/** 320 links, of which every tenth is dead, and a nested index with two more dead ones. */
async function startLargeSite(delay = 0) {
  const items = (names) =>
    names.map((name) => `- [Page ${name}](/p/${name}.md): About ${name}\n`).join("");
  const site = await startSite({
    "/llms.txt": `${FILE}- [Old](/v1/llms.txt): Version 1\n${items([...Array(320).keys()])}`,
    "/v1/llms.txt": FILE + items([1000, 1010]),
  });
  site.delay = delay;
  site.app.get("/p/:name", ({ params: { name } }, response) =>
    setTimeout(
      () =>
        parseInt(name) % 10
          ? response.type("md").send(`# ${name}\n\nWords on ${name}.`)
          : response.sendStatus(404),
      site.delay,
    ),
  );
  return site;
}

inTab(
  "all links are checked on request, listed with their files, and can be taken along",
  async (page) => {
    const site = await startLargeSite();
    await page.goto("/");
    await submit(page, site.url);
    await page
      .locator(".overview")
      .getByText(/A sample: 20\d of 32\d links/)
      .waitFor();
    await page.getByRole("button", { name: /^Check all 32\d links/ }).click();
    await page.locator(".verdict").getByText("34 dead links").waitFor();
    await page.reload();
    await page.getByText("Dead: 34").waitFor();
    await page.getByLabel("Show").selectOption("broken");
    await page.getByLabel("Find a link").fill("/v1/");
    assert.match(
      await page.locator("#links tbody tr").first().innerText(),
      /Page 1000[^]*In \/v1\/llms.txt[^]*It answers 404/,
    );
    const csv = await downloaded(page, "Download the links as CSV");
    assert.deepEqual(
      [csv[0], csv.split("\r\n").filter((row) => row.includes(",broken,")).length],
      ["\uFEFF", 34],
    );
    await press(page, "Copy as Markdown");
    await page.getByText("Copied").waitFor();
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /34 links are dead/);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

inTab("the reader keeps the caret and the place while newer results come", async (page) => {
  const site = await startLargeSite();
  await page.goto("/");
  await submit(page, site.url);
  const release = await hold(page, "**/*links=all*");
  await page.getByRole("button", { name: /^Check all/ }).click();
  const filter = page.getByLabel("Find a link");
  await filter.pressSequentially(".m");
  await filter.scrollIntoViewIfNeeded();
  const { y } = await filter.boundingBox();
  release();
  await page.locator(".changes").waitFor();
  await page.keyboard.type("d");
  assert.equal(await filter.inputValue(), ".md");
  assert.ok(Math.abs((await filter.boundingBox()).y - y) < 2);
});

inTab("a check of all links can be stopped, outlives a failure, and goes on", async (page) => {
  const site = await startLargeSite();
  await page.goto("/");
  await submit(page, site.url);
  await page.locator(".dial").waitFor();
  site.delay = 250;
  await page.route("**/*next=*", () => {});
  await page.getByRole("button", { name: /^Check all/ }).click();
  await page.waitForRequest(/next=/);
  await page.getByRole("progressbar").waitFor();
  await press(page, "Stop");
  await page.route("**/*next=*", (route) => route.fulfill({ status: 502 }));
  await press(page, "Check the rest");
  await page.getByRole("alert").getByText("HTTP 502").waitFor();
  assert.ok((await page.locator("#links tbody tr").count()) > 0);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await press(page, "Check the rest");
  await page.locator(".verdict").getByText("34 dead links").waitFor();
});

inTab("the button gives a fresh check, and says what changed", async (page) => {
  const site = await startSite({ "/api.md": 404 });
  await page.goto("/");
  await submit(page, site.url);
  await page.locator(".verdict").getByText("1 dead link").waitFor();
  Object.assign(site.routes, {
    "/api.md": "# API",
    "/llms.txt": FILE.replace(": Every route", ""),
  });
  await press(page, "Check");
  assert.match(
    await page.locator(".changes").innerText(),
    /went from 55 to \d+\s+.*\s+New: .*description.*\s+Mended: A link is dead \/api.md line 8/,
  );
  await page.reload();
  await page
    .locator(".overview")
    .getByText("A saved report, from less than a minute ago")
    .waitFor();
});

inTab("a link that gave no answer is not called mended", async (page) => {
  const site = await startSite({ "/api.md": 404 });
  await page.goto("/");
  await submit(page, site.url);
  await page.locator(".verdict").getByText("1 dead link").waitFor();
  site.routes["/api.md"] = 500;
  await press(page, "Check");
  assert.doesNotMatch(await page.locator(".changes").innerText(), /Mended/);
});

inTab("where a quota allows only the saved report, the page says so", async (page) => {
  const site = await startSite();
  await page.goto("/");
  await submit(page, site.url);
  await heading(page, "Tide");
  await page.route("**/*fresh=true*", (route) =>
    route.fulfill({ status: 429, json: { detail: "All checks are used." } }),
  );
  await press(page, "Check");
  await page.getByText(/A saved report.*No new check could be made. All checks are used/).waitFor();
});

const faulty = await startFaultySite();
for (const viewport of [
  { width: 1366, height: 640 },
  { width: 360, height: 640 },
]) {
  inTab(
    `the first screen holds the score, a sentence and the first step: ${viewport.width} px`,
    async (page) => {
      await page.goto(`/?url=${faulty.url}`);
      await page.locator(".dial").waitFor();
      await page.reload();
      assert.match(await page.locator(".first").innerText(), /Line 9 · worth \d+ points/);
      for (const part of [".dial", ".verdict", ".first .primary"]) {
        const { y, height } = await page.locator(part).boundingBox();
        assert.ok(y + height <= viewport.height, `${part} ends at ${y + height}`);
      }
      const costs = (await page.locator("[id^=finding-] .heading").allInnerTexts()).map((text) =>
        Number(/Costs (\d+)/.exec(text)?.[1] ?? 0),
      );
      assert.deepEqual(
        costs,
        costs.toSorted((a, b) => b - a),
      );
      await follow(page, "Open line 9 in the editor");
      await page.waitForFunction(() => document.activeElement.id === "draft");
      assert.match(
        await page.locator("#draft").evaluate((area) => area.value.slice(area.selectionStart)),
        /^- \[Storm surges/,
      );
    },
    { viewport },
  );
}

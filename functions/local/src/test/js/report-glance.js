// The first screen: the score's parts, the figures and the picture of the site. Part of report.test.js.
import assert from "node:assert/strict";
import axe from "axe-core";
import { startManual } from "./manual.js";
import { hold, inTab, press, submit } from "./tabs.js";

inTab(
  "the first screen says what an agent gets of each part, and a part leads to its pages",
  async (page) => {
    await page.goto("/");
    await submit(page, (await startManual()).url);
    await page.getByText("An agent can reach 35 of your 45 pages.").waitFor();
    // What the reader opens meanwhile stays open when the newer report comes.
    const guide = page.locator(".part > summary", { hasText: "/guide/" });
    const release = await hold(page, "**/*links=all*");
    await press(page, "Compare all");
    await guide.press("Enter");
    release();
    await page.waitForURL(/since=/);
    assert.ok(await guide.evaluate((summary) => summary === document.activeElement));
    await page.getByText("19 of the 22 listed pages that we checked arrive whole.").waitFor();
    assert.match(
      await page.locator(".score-parts").innerText(),
      /File 0\s+Links 4\s+Reach 12\s+Pages [1-9]/,
    );
    assert.match(await page.locator(".first").innerText(), /A link is dead/);
    const target = await page
      .locator(".first")
      .getByRole("link", { name: "Details" })
      .getAttribute("href");
    assert.match(await page.locator(target).innerText(), /^A link is dead/);
    const rows = await page.locator(".part > summary").allInnerTexts();
    assert.match(
      rows.join(" "),
      /tutorials.*9 out of reach.*guide.*1 dead.*api.*14 linked onward/s,
    );
    const [tutorials, , api] = await page
      .locator(".states")
      .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
    assert.equal(Math.round((24 * tutorials) / api), 9);

    const pages = page.locator(".part[open] li");
    assert.match(await pages.first().innerText(), /dead: \/guide\/surges.md/);
    assert.equal(await pages.first().getByRole("button").count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.evaluate(axe.source);
    assert.deepEqual((await page.evaluate(() => window.axe.run())).violations, []);
    await pages.nth(1).getByRole("button").click();
    await page
      .getByRole("dialog")
      .getByText(/Tidewell publishes/)
      .waitFor();
  },
  { viewport: { width: 320, height: 800 } },
);

// Every page, with everything open, in both colour schemes and at both widths.
import assert from "node:assert/strict";
import axe from "axe-core";
import { startFaultySite } from "./support.js";
import { inTab } from "./tabs.js";

const faulty = await startFaultySite();

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 340],
]) {
  inTab(
    `no axe-core violation and no sideways scroll: ${colorScheme}, ${width} px`,
    async (page) => {
      page.on("dialog", (dialog) => dialog.accept());
      const guides = ["write", "layers", "verify", "api", "rules"].map(
        (name) => `/guides/${name}.html`,
      );
      for (const path of [
        "/",
        `/?url=${faulty.url}`,
        "/draft.html",
        `/draft.html?open=${faulty.url}`,
        ...guides,
      ]) {
        await page.goto(path);
        if (path === "/draft.html")
          await page.getByLabel("Your llms.txt").fill(faulty.routes["/llms.txt"]);
        if (/url=|draft/.test(path)) await page.locator(".dial").waitFor();
        await page.evaluate(() =>
          document.querySelectorAll("details").forEach((details) => (details.open = true)),
        );
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${path}: ${id} at ${nodes[0].target}`),
          [],
        );
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, path);
      }
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}

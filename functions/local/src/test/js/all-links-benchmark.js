// Checks all links of SITE on the page. It prints the milliseconds, and the longest that the page was busy.
import { BASE, launch } from "./support.js";

const browser = await launch();
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
await page.goto(`${BASE}/?url=${process.env.SITE}`);
const start = page.getByRole("button", { name: /^Check all/ });
await start.waitFor();
await page.evaluate(() => {
  window.longest = 0;
  new PerformanceObserver((tasks) => {
    window.longest = Math.max(
      window.longest,
      ...tasks.getEntries().map(({ duration }) => duration),
    );
  }).observe({ type: "longtask" });
});
const began = performance.now();
await start.click();
await page.getByText("Works: 5,000").waitFor();
console.log(performance.now() - began, await page.evaluate(() => window.longest));
await browser.close();

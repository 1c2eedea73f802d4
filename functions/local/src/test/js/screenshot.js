// Takes the README's picture. Usage: BASE=http://127.0.0.1:8080 CHROMIUM=… node screenshot.js FILE
import { startManual } from "./manual.js";
import { BASE, launch } from "./support.js";

const site = await startManual();
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1120, height: 930 } });
await page.goto(`${BASE}/?url=${site.url}`);
await page.getByRole("button", { name: "Compare all" }).click();
await page.getByText("of the 22 listed pages").waitFor();
await page.screenshot({ path: process.argv[2] });
await browser.close();

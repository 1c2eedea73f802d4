// What the tests of the pages share: one browser, and the moves that a person makes in it.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { BASE, launch } from "./support.js";

const browser = await launch("--enable-features=WebMCP");
after(() => browser.close());

/** A test in a new profile, which must raise no error and break no Content-Security-Policy. */
export function inTab(name, body, options = {}, within = browser) {
  return test(name, async () => {
    const context = await within.newContext({ baseURL: BASE, reducedMotion: "reduce", ...options });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on(
      "console",
      (message) =>
        message.text().includes("Content Security Policy") && errors.push(message.text()),
    );
    context.setDefaultTimeout(60_000);
    await body(await context.newPage()).finally(() => context.close());
    assert.deepEqual(errors, []);
  });
}

export const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();

export async function submit(page, url) {
  await page.getByLabel("Domain or URL").fill(url);
  await page.keyboard.press("Enter");
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await download.path(), "utf8");
}

/** Holds back the page's requests for these addresses, until the function that it gives is called. */
export async function hold(page, addresses) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(addresses, (route) => held.then(() => route.continue()));
  return release;
}

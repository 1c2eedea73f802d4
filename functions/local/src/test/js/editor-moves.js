// The moves that a person makes in the editor.
import { press } from "./tabs.js";

export const area = (page) => page.getByLabel("Your llms.txt");
export const holds = (page, text) =>
  page.waitForFunction((text) => document.getElementById("draft").value === text, text);
export const checked = (page) =>
  page
    .getByRole("status")
    .getByText(/^Score/)
    .waitFor();
export const openFile = (page, buffer) =>
  page
    .getByLabel("Open a file")
    .setInputFiles({ name: "llms.txt", mimeType: "text/plain", buffer });

export async function write(page, text) {
  await page.goto("/draft.html");
  await area(page).fill(text);
  await checked(page);
}

/** The earlier drafts, as the list names them. */
export const earlier = (page) => page.locator("#earlier option");

export async function choose(page, name) {
  const value = await earlier(page).filter({ hasText: name }).first().getAttribute("value");
  await page.getByLabel("Earlier drafts").selectOption(value);
}

export async function bringBack(page, name) {
  await choose(page, name);
  await press(page, "Bring it back");
}

/** Opens the editor in a profile that has these values in localStorage. */
export async function startWith(page, values) {
  await page.goto("/robots.txt");
  await page.evaluate((values) => Object.assign(localStorage, values), values);
  await page.goto("/draft.html");
}

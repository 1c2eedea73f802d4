// A file that is not Unicode becomes a draft only in the encoding that its owner names.
import assert from "node:assert/strict";
import axe from "axe-core";
import { area, bringBack, checked, holds, openFile, startWith } from "./editor-moves.js";
import { startSite } from "./support.js";
import { downloaded, heading, inTab, press } from "./tabs.js";

/** "# Привет" in Windows-1251, one character a byte. */
const RUSSIAN = "# \xCF\xF0\xE8\xE2\xE5\xF2\r\n\r\n> Tides.\r\n";
const OPEN = "Open it in this encoding";

const open = (page, bytes) => openFile(page, Buffer.from(bytes, "latin1"));
const encoding = (page) => page.getByLabel("The file's encoding");
const preview = (page) => page.getByRole("region", { name: "Preview" }).locator("> *");
const canOpen = (page) => page.getByRole("button", { name: OPEN }).isEnabled();
const stored = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

inTab("a Russian ANSI file waits for its encoding, and is then UTF-8", async (page) => {
  await page.goto("/draft.html");
  await area(page).fill("# Mine\n");
  const before = await stored(page);
  await open(page, RUSSIAN);
  await heading(page, "This file is not UTF-8");
  assert.deepEqual([await encoding(page).inputValue(), await canOpen(page)], ["", false]);
  for (const [label, line] of [
    ["Western (Windows-1252, ISO-8859-1)", "Line 1: # Ïðèâåò"],
    ["Cyrillic (Windows-1251)", "Line 1: # Привет"],
  ]) {
    await encoding(page).selectOption({ label });
    assert.deepEqual(await preview(page).allInnerTexts(), [line]);
  }
  assert.equal(await stored(page), before);
  await press(page, OPEN);
  await heading(page, "Привет");
  await page.reload();
  await checked(page);
  assert.equal(await page.locator(".finding h3", { hasText: "UTF" }).count(), 0);
  assert.equal(await downloaded(page, "Download the draft"), "# Привет\r\n\r\n> Tides.\r\n");
  await bringBack(page, "# Mine");
  await holds(page, "# Mine\n");
});

inTab("files in other encodings open as written, and no choice carries over", async (page) => {
  await page.goto("/draft.html");
  for (const [label, bytes, text] of [
    ["windows-1250", "P\xF8\xEDru\xE8ka", "Příručka"],
    ["windows-1254", "K\xFDlavuz", "Kılavuz"],
    ["windows-1257", "\xFEinynas", "žinynas"],
    ["windows-1252", "\x93Caf\xE9\x94", "“Café”"],
    ["macintosh", "Caf\x8E", "Café"],
    ["shift_jis", "\x92\xAA\x95\x5C", "潮表"],
  ]) {
    await open(page, `# ${bytes}\n`);
    await heading(page, "This file is not UTF-8");
    assert.equal(await encoding(page).inputValue(), "");
    await encoding(page).selectOption(label);
    await press(page, OPEN);
    await holds(page, `# ${text}\n`);
  }
});

inTab("the browser has every encoding, and one that does not fit is refused", async (page) => {
  await page.goto("/draft.html");
  await area(page).fill("# Mine\n");
  await open(page, "# Tide\n\nCaf\x8E\n");
  await heading(page, "This file is not UTF-8");
  // An unknown label would raise an error in the page.
  await encoding(page).evaluate((select) => {
    for (const option of select.options) {
      option.selected = true;
      select.dispatchEvent(new Event("change", { bubbles: true }));
    }
  });
  for (const label of ["shift_jis", "iso-8859-2"]) {
    await encoding(page).selectOption(label);
    await page.getByText("line 3 has bytes that mean nothing in it").waitFor();
    assert.equal(await canOpen(page), false);
  }
  await encoding(page).selectOption("windows-1252");
  await press(page, "Cancel");
  await heading(page, "Mine");
  assert.doesNotMatch(await stored(page), /Caf/);
});

inTab(
  "a file of two encodings keeps its UTF-8 lines, in a dialog that all can use",
  async (page) => {
    await page.goto("/draft.html");
    await open(page, "\xEF\xBB\xBF# Caf\xC3\xA9\n\n> Th\xE9\n");
    await encoding(page).selectOption("windows-1252");
    assert.deepEqual(await preview(page).allInnerTexts(), ["Line 1: # CafÃ©", "Line 3: > Thé"]);
    await page.getByLabel("Read those as UTF-8").check();
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id }) => id),
      [],
    );
    assert.ok(await page.getByRole("dialog").evaluate((box) => box.scrollWidth <= box.clientWidth));
    await press(page, OPEN);
    await holds(page, "# Café\n\n> Thé\n");
  },
  { viewport: { width: 340, height: 700 } },
);

/** A draft of format 1, whose text is the Russian file read as Windows-1252. */
const guessed = (origin) => ({
  "drafts/1": JSON.stringify([
    {
      text: RUSSIAN.replaceAll("\r", ""),
      url: "",
      isEdited: false,
      id: "1",
      savedAt: 1,
      ...origin,
    },
  ]),
});

inTab("a stored guess is not shown, and its bytes wait for their encoding", async (page) => {
  await startWith(page, guessed({ bytes: RUSSIAN }));
  await press(page, "Cancel");
  assert.equal(await area(page).inputValue(), "");
  await bringBack(page, "A file that is not UTF-8");
  await encoding(page).selectOption("windows-1251");
  await press(page, OPEN);
  await holds(page, "# Привет\n\n> Tides.\n");
});

inTab("a site's file that is not UTF-8 is not opened, and no stored copy passes", async (page) => {
  const { url } = await startSite({
    "/llms.txt": (_, response) =>
      response.setHeader("content-type", "text/plain").end(Buffer.from(RUSSIAN, "latin1")),
  });
  const refusal = page.getByRole("alert").getByText(/not UTF-8.*Open the file from your disk/);
  await startWith(page, guessed({ url, live: { url, report: "" } }));
  await refusal.waitFor();
  assert.equal(await page.locator(".dial").count(), 0);
  await area(page).fill("# Mine\n");
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`/draft.html?open=${url}`);
  await refusal.waitFor();
  assert.equal(await area(page).inputValue(), "# Mine\n");
});

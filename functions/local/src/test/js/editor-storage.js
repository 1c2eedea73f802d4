// What the browser keeps: no move in the editor, and no state of its storage, loses a draft.
import assert from "node:assert/strict";
import {
  area,
  bringBack,
  checked,
  choose,
  earlier,
  holds,
  openFile,
  startWith,
} from "./editor-moves.js";
import { FILE, startSite } from "./support.js";
import { downloaded, heading, inTab, press } from "./tabs.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MINE = FILE.replace("# Tide", "#Mine") + "\nA sentence of my own.".repeat(20);
const warning = (page) => page.getByText("cannot keep all of your work");

async function paste(page, text) {
  await area(page).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto("/draft.html");
  return tab;
}

/** Answers the browser's question about leaving, and fails if there is none. */
async function reloadDespiteWarning(page) {
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.accept());
  await Promise.all([page.reload(), asked]);
}

const overAll = (move) => async (page) => {
  await page.keyboard.press("Control+a");
  await move(page);
};

for (const [name, move] of Object.entries({
  clearing: overAll((page) => page.keyboard.press("Delete")),
  cutting: overAll((page) => page.keyboard.press("Control+x")),
  "pasting over it": overAll((page) => paste(page, "# Other\n")),
  "pasting a near copy over it": overAll((page) => paste(page, MINE.replace("Mine", "Near"))),
  "typing over it": overAll((page) => page.keyboard.type("# Other")),
  "holding Backspace": async (page) => {
    for (let presses = 0; presses < 210; presses++) await page.keyboard.down("Backspace");
  },
  undoing: (page) => page.keyboard.press("Control+z"),
  "applying a fix": (page) => press(page, "Apply to the draft"),
  "opening a file": (page) => openFile(page, Buffer.from("# Other\n")),
  "opening a site's file": async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(`/draft.html?open=${(await startSite()).url}`);
    await holds(page, FILE);
  },
})) {
  inTab(
    `a draft outlives ${name} and a reload`,
    async (page) => {
      await page.goto("/draft.html");
      await area(page).fill(MINE);
      await move(page);
      await earlier(page).waitFor({ state: "attached" });
      const after = await area(page).inputValue();
      assert.notEqual(after, MINE);
      await page.reload();
      await holds(page, after);
      assert.equal(await earlier(page).count(), 1);
      await bringBack(page, "#Mine");
      await holds(page, MINE);
    },
    CLIPBOARD,
  );
}

inTab("ordinary corrections and reloads make no further draft", async (page) => {
  await page.goto("/draft.html");
  await area(page).fill(MINE);
  await page.keyboard.type(" Typo");
  await page.keyboard.press("Backspace");
  await page.reload();
  await area(page).press("Control+End");
  await page.keyboard.type("e");
  await page.keyboard.press("Control+z");
  await holds(page, `${MINE} Typ`);
  await page.reload();
  await holds(page, `${MINE} Typ`);
  assert.equal(await earlier(page).count(), 0);
});

inTab(
  "pasting into a second tab leaves the first tab's draft",
  async (page) => {
    await page.goto("/draft.html");
    await area(page).fill(MINE);
    const second = await newTab(page);
    await holds(second, MINE);
    await paste(second, "# Second\n");
    await earlier(page).filter({ hasText: "# Second" }).waitFor({ state: "attached" });
    await page.reload();
    await holds(page, MINE);
    await page.close();
    await bringBack(second, "#Mine");
    await holds(second, MINE);
  },
  CLIPBOARD,
);

inTab("a duplicated tab and its original each keep their edits", async (page) => {
  await page.goto("/draft.html");
  await area(page).fill(MINE);
  // A window that a page opens gets a copy of its sessionStorage, as a duplicated tab does.
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open("/draft.html")),
  ]);
  await holds(copy, MINE);
  for (const [tab, key] of [
    [copy, "B"],
    [page, "A"],
  ]) {
    await area(tab).press("Control+Home");
    await tab.keyboard.type(key);
  }
  const third = await newTab(page);
  await holds(third, `A${MINE}`);
  await bringBack(third, "B#Mine");
  await holds(third, `B${MINE}`);
});

inTab("a tab keeps its draft through a jump within the page and a reload", async (page) => {
  await page.goto("/draft.html");
  await area(page).fill(MINE);
  await area(await newTab(page)).fill("# Newer\n");
  await page.goto("/draft.html#links");
  await page.reload();
  await holds(page, MINE);
});

inTab("the editor takes no text that its loading would replace", async (page) => {
  const held = new Promise((resolve) => page.route("**/js/drafts.js", resolve));
  await page.goto("/draft.html", { waitUntil: "commit" });
  const script = await held;
  assert.equal(await area(page).isEditable(), false);
  await script.continue();
  await area(page).fill(MINE);
  await checked(page);
});

inTab("the address is kept as it is typed", async (page) => {
  await page.goto("/draft.html");
  await area(page).fill(MINE);
  await page.getByLabel("Where it will be served").pressSequentially("tide.test");
  const other = await newTab(page);
  await holds(other, MINE);
  assert.equal(await other.getByLabel("Where it will be served").inputValue(), "tide.test");
});

inTab("only the owner deletes a draft, however many there are", async (page) => {
  await page.goto("/draft.html");
  for (let number = 1; number <= 15; number++) await area(page).fill(`# Draft ${number}.\n`);
  await choose(page, "# Draft 2.");
  for (const [answer, left] of [
    ["dismiss", 14],
    ["accept", 13],
  ]) {
    page.once("dialog", (dialog) => dialog[answer]());
    await press(page, "Delete it");
    assert.equal(await earlier(page).count(), left);
  }
  await page.reload();
  assert.equal(await earlier(page).filter({ hasText: "# Draft 2." }).count(), 0);
  await bringBack(page, "# Draft 1.");
  await holds(page, "# Draft 1.\n");
});

inTab(
  "a full storage warns, loses nothing, and takes the draft once there is room",
  async (page) => {
    await page.goto("/draft.html");
    await area(page).fill(`# Old\n${"word ".repeat(500)}`);
    await area(page).fill("# Kept\n");
    await page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(size, "x".repeat(size));
        } catch {
          // A smaller one may fit.
        }
      }
    });
    await area(page).fill(MINE);
    await warning(page).waitFor();
    await reloadDespiteWarning(page);
    await holds(page, MINE);
    // The warning is also about drafts that are no longer shown.
    await bringBack(page, "# Kept");
    await holds(page, "# Kept\n");
    assert.equal(await warning(page).isVisible(), true);
    await choose(page, "# Old");
    page.once("dialog", (dialog) => dialog.accept());
    await press(page, "Delete it");
    await warning(page).waitFor({ state: "hidden" });
    const other = await newTab(page);
    await bringBack(other, "#Mine");
    await holds(other, MINE);
  },
);

inTab("with storage off, earlier drafts last as long as the page, which warns", async (page) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
  });
  await page.goto("/draft.html");
  await area(page).pressSequentially("# Mine");
  await openFile(page, Buffer.from("# Other\n"));
  await holds(page, "# Other\n");
  await warning(page).waitFor();
  await bringBack(page, "# Mine");
  assert.equal(await downloaded(page, "Download the draft"), "# Mine");
  await reloadDespiteWarning(page);
});

inTab("drafts of format 1 open whole, and stay as they were stored", async (page) => {
  const list = JSON.stringify([
    {
      text: FILE,
      url: "https://tide.test/llms.txt",
      isEdited: true,
      id: "1790000000003-0.3",
      savedAt: 1790000000003,
      dead: { "https://tide.test/api.md": "answers 404" },
    },
    ...[
      ["# Café\n", Buffer.from("\uFEFF# Café\r\n")],
      ["# Wide\n", Buffer.from("\uFEFF# Wide\n", "utf16le")],
    ].map(([text, bytes], index) => ({
      text,
      url: "",
      isEdited: false,
      bytes: bytes.toString("latin1"),
      id: `179000000000${index}-0.5`,
      savedAt: 1790000000000 + index,
    })),
  ]);
  await startWith(page, { "drafts/1": list });
  await holds(page, FILE);
  await heading(page, "Still in the draft: 1 dead link");
  assert.equal(
    await page.getByLabel("Where it will be served").inputValue(),
    "https://tide.test/llms.txt",
  );
  await area(page).fill("# New\n");
  await bringBack(page, "# Café");
  assert.equal(await downloaded(page, "Download the draft"), "\uFEFF# Café\r\n");
  await bringBack(page, "# Wide");
  await heading(page, "The file is not saved as UTF-8");
  const { "drafts/1": after, ...others } = await page.evaluate(() => ({ ...localStorage }));
  assert.equal(after, list);
  assert.deepEqual(
    Object.values(others).map((value) => JSON.parse(value).format),
    [2, 2, 2],
  );
  await choose(page, "# Café");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete it");
  await page.reload();
  assert.deepEqual(
    (await earlier(page).allTextContents()).map((label) => label.split(" (")[0]),
    ["# New", "# Tide"],
  );
});

inTab("past checks of format 1 are still compared", async (page) => {
  const { url } = await startSite();
  const check = { site: `${url}llms.txt false`, page: url, checkedAt: "2026-01-01T00:00:00Z" };
  await startWith(page, { "checks/1": JSON.stringify([{ ...check, score: 40, faults: [] }]) });
  await page.goto(`/?url=${url}&fresh=true`);
  await page.getByRole("heading", { name: "The score went from 40 to" }).waitFor();
});

inTab("a damaged item stops nothing, and is left alone", async (page) => {
  const damaged = { "drafts/1": '[{"text":"# Cut', "draft/2/a": "{}", "draft/2/b": "null" };
  await startWith(page, damaged);
  await area(page).fill(MINE);
  await checked(page);
  const stored = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual({ ...stored, ...damaged }, stored);
});

import assert from "node:assert/strict";
import { after } from "node:test";
import { FILE, launch, page as html, startFaultySite, startSite, validate } from "./support.js";

import { downloaded, heading, inTab, press, submit } from "./tabs.js";

const faulty = await startFaultySite();

/** Calls a tool as a browser's agent does, through DevTools. */
async function callTool(page, toolName, input) {
  const devtools = await page.context().newCDPSession(page);
  const added = new Promise((resolve) =>
    devtools.on("WebMCP.toolsAdded", ({ tools }) =>
      tools.forEach((tool) => tool.name === toolName && resolve(tool)),
    ),
  );
  const answered = new Promise((resolve) => devtools.on("WebMCP.toolResponded", resolve));
  await devtools.send("WebMCP.enable");
  await page.goto("/");
  await devtools.send("WebMCP.invokeTool", { frameId: (await added).frameId, toolName, input });
  const { status, output } = await answered;
  assert.equal(status, "Completed");
  return output;
}

inTab("the form is a tool that shows the report and answers the agent", async (page) => {
  const { score } = await validate(faulty.url);
  assert.match(
    await callTool(page, "open_llms_txt_report", { url: faulty.url }),
    new RegExp(`^Score ${score} out of 100.*WebMCP: present. A2A: broken`),
  );
  await heading(page, "Tidewell");
});

inTab("the script's tool returns the report", async (page) => {
  const { content } = await callTool(page, "validate_llms_txt", { url: (await startSite()).url });
  assert.equal(JSON.parse(content[0].text).score, 100);
});

inTab("the script's tool names a wrong input", async (page) => {
  const { content, isError } = await callTool(page, "validate_llms_txt", { url: 7 });
  assert.deepEqual([isError, content[0].text.startsWith("No URL was given")], [true, true]);
});

inTab("back, forward and checking again", async (page) => {
  const site = await startSite();
  await page.goto("/");
  await submit(page, site.url);
  await heading(page, "Tide");
  await submit(page, faulty.url);
  await heading(page, "Tidewell");
  await page.goBack();
  await heading(page, "Tide");
  assert.equal(await page.getByLabel("Domain or URL").inputValue(), site.url);
  site.routes["/llms.txt"] = FILE.replace("Tide", "Ebb");
  await press(page, "Check again");
  await heading(page, "Ebb");
  await page.goBack();
  await heading(page, "WebMCP");
  assert.equal(await page.locator(".report").count(), 0);
  await page.goForward();
  await heading(page, "Ebb");
});

inTab("each failure has a clear message", async (page) => {
  await page.goto("/");
  await submit(page, "ftp://tide.test");
  await page.getByRole("alert").getByText("Only http and https").waitFor();
  await page.route("**/api/**", (route) => route.fulfill({ status: 502, body: "<html>" }));
  await submit(page, faulty.url);
  await page.getByRole("alert").getByText("says nothing about your site").waitFor();
  await page.route("**/api/**", (route) => route.abort());
  await submit(page, faulty.url);
  await page.getByRole("alert").getByText("could not be reached").waitFor();
});

inTab("a site's text stays text", async (page) => {
  const site = await startSite({
    "/llms.txt": `# \`<img src=x>\`\n\n## \`<img src=x>\`\n\n- [\`<img src=x>\`](/guide.md)\n- [Run](javascript:alert(1))\n`,
  });
  await page.goto(`/?url=${site.url}`);
  await heading(page, "<img src=x>");
  assert.equal(await page.locator("main img, a[href^=javascript]").count(), 0);
});

inTab("links can be sorted and filtered, and the rest of the report is there", async (page) => {
  await page.goto(`/?url=${faulty.url}`);
  const first = () => page.locator("tbody tr a").first().innerText();
  assert.equal(await first(), "Storm surges");
  await press(page, "Tokens");
  await page.getByRole("button", { name: "Tokens" }).click();
  assert.equal(await first(), "Harbours");
  await page.getByLabel("Find a link").fill("limits");
  assert.deepEqual(await page.locator("tbody tr a").allInnerTexts(), ["Limits"]);
  assert.deepEqual(await page.locator(".chart li > :first-child").allInnerTexts(), [
    "Guides",
    "API",
  ]);
  assert.match(await page.locator(".tree summary").innerText(), /100\/100 Tidewell 1/);
  await page.getByRole("link", { name: "Open in the editor" }).click();
  assert.match(
    await downloaded(page, "Download the corrected file"),
    /\(\/harbours\.md\): The harbours/,
  );
});

inTab("a draft gets findings beside its lines, a diff and a corrected file", async (page) => {
  await page.goto("/draft.html");
  await page.getByLabel("Where it will be served").fill("tide.test");
  await page.getByLabel("Your llms.txt").fill(FILE.replace("): Every", ") - Every"));
  await heading(page, "Safe edits would take the score from 98 to 100");
  assert.deepEqual(await page.locator(".diff :is(del, ins)").allInnerTexts(), [
    "- - [API](/api.md) - Every route",
    "+ - [API](/api.md): Every route",
  ]);
  assert.equal(
    await page.locator("#notes p").evaluate((note) => note.offsetTop / note.offsetHeight),
    7,
  );
  assert.equal(await downloaded(page, "Download the corrected file"), FILE);
  await press(page, "Apply to the draft");
  await page.getByRole("status").getByText("Score 100").waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("Your llms.txt").inputValue(), FILE);
});

/** The rows that the page shows for the change from one list of lines to another. */
async function diffRows(page, before, after) {
  await page.goto("/draft.html");
  return page.evaluate(
    async ([draft, fixed]) => {
      const { fixView } = await import("/js/fix-view.js");
      const rows = fixView(draft, { fixed }, () => {}).querySelectorAll(".diff > *");
      return [...rows].map((row) => row.textContent);
    },
    [before.join("\n"), after.join("\n")],
  );
}

inTab("a moved line is the only change in a diff", async (page) => {
  assert.deepEqual(await diffRows(page, [..."xabcdef"], [..."abcdexf"]), [
    ...["Line 1", "- x", "  a"],
    ...["Line 6", "  e", "+ x", "  f"],
  ]);
});

inTab("a diff of very many changes shows the first, and says so", async (page) => {
  const lines = (mark) =>
    Array.from({ length: 100_000 }, (_, i) => (i >= 5000 && i % 2 ? `${i}${mark}` : `${i}`));
  const rows = await diffRows(page, lines(" -"), lines(":").toSpliced(5002, 0, "New"));
  assert.deepEqual(rows.slice(0, 6), [
    "Line 5001",
    "  5000",
    "- 5001 -",
    "+ 5001:",
    "+ New",
    "  5002",
  ]);
  assert.deepEqual(rows.slice(-2), ["  5298", "The corrected file has further changes."]);
});

inTab(
  "a dropped file is checked as it was saved, and the draft before it can be had back",
  async (page) => {
    await page.goto("/draft.html");
    await page.getByLabel("Your llms.txt").fill("# Mine");
    const dataTransfer = await page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "llms.txt"));
        return transfer;
      },
      [...Buffer.from("\uFEFF# Café\n", "utf16le")],
    );
    await page.dispatchEvent("#editor", "drop", { dataTransfer });
    await heading(page, "The file is not saved as UTF-8");
    assert.equal(await page.getByLabel("Your llms.txt").inputValue(), "# Café\n");
    await press(page, "Bring it back");
    await heading(page, "Mine");
  },
);

inTab("a site without a file is offered a starter, and a file found elsewhere", async (page) => {
  const site = await startSite({
    "/llms.txt": 404,
    "/docs/llms.txt": FILE,
    "/a": html("One"),
    "/b": html("Two"),
  });
  site.routes["/sitemap.xml"] = `${site.url}a\n${site.url}b`;
  await page.goto(`/?url=${site.url}`);
  await page.getByRole("link", { name: "Check the file found elsewhere" }).click();
  await heading(page, "Tide");
  await page.goBack();
  await page.getByRole("link", { name: "Build a starter file" }).click();
  await page.getByRole("status").getByText("It lists 2 pages").waitFor();
  assert.match(await page.getByLabel("Your llms.txt").inputValue(), /^# Tide\n[^]*- \[Two\]/);
});

const plain = await launch("--disable-blink-features=WebMCP");
after(() => plain.close());
inTab(
  "the page works without WebMCP",
  async (page) => {
    await page.goto("/");
    assert.equal(await page.evaluate(() => document.modelContext), undefined);
    await submit(page, faulty.url);
    await heading(page, "Tidewell");
  },
  {},
  plain,
);

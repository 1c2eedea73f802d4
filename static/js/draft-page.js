// The draft page: typing, pasting and dropping, the starter, and the check after each change.

import { cancel, complain, run, say } from "./activity.js";
import { starter, validateDraft } from "./api.js";
import { button, byId } from "./dom.js";
import { annotate, area, goTo, refresh } from "./editor.js";
import { readText, saveButtons } from "./files.js";
import { fixView } from "./fix-view.js";
import { reportView, verdict } from "./report-view.js";

const TYPING_PAUSE_MS = 700;
const LARGEST_DRAFT = 4 * 1024 * 1024;

const served = byId("served", HTMLInputElement);
const picker = byId("file", HTMLInputElement);
const editor = byId("editor", HTMLElement);
const fix = byId("fix", HTMLElement);
const output = byId("report", HTMLElement);

/** The draft as it came, until it is edited: a text area changes encodings and line endings. */
let original = /** @type {Blob | string | undefined} */ (undefined);
let replaced = "";
let timer = 0;

const undo = button("Bring back the previous draft", () => load(replaced));
undo.hidden = true;

/** Keeps the draft in this tab, so that a reload loses nothing. */
function remember() {
  try {
    sessionStorage.setItem("draft", JSON.stringify({ text: area.value, url: served.value }));
  } catch {
    // Storage is off or full, and the draft is still on the page.
  }
}

function recall() {
  try {
    return /** @type {{text?: string, url?: string}} */ (
      JSON.parse(sessionStorage.getItem("draft") ?? "{}")
    );
  } catch {
    return {};
  }
}

async function check(links = "none") {
  clearTimeout(timer);
  const text = area.value;
  const query = { url: served.value, links, detail: links === "none" ? "summary" : "full" };
  const { value: report, error } = text.trim()
    ? await run("Checking…", (signal) => validateDraft(original ?? text, query, signal))
    : {};
  if (text.trim() && !report && !error) return;
  annotate(report?.findings ?? []);
  fix.replaceChildren(report ? fixView(text, report, load) : "");
  output.replaceChildren(report ? reportView(report, { goTo }) : "");
  if (report)
    say(
      `Score ${report.score} out of 100${report.incomplete ? " (incomplete)" : ""}. ${verdict(report)}.${links === "none" ? " Its links were not fetched." : ""}`,
    );
}

/** What is shown is about other text now, and its fix would undo the edit. */
function changed() {
  cancel();
  refresh();
  remember();
  fix.replaceChildren();
  clearTimeout(timer);
  timer = setTimeout(check, TYPING_PAUSE_MS);
}

/**
 * @param {string} text
 * @param {Blob | string} [source]
 */
function load(text, source = text) {
  replaced = area.value;
  undo.hidden = !replaced.trim();
  area.value = text.replace(/^\uFEFF/, "");
  original = source;
  changed();
  return check();
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > LARGEST_DRAFT) return complain("That file is over 4 MB, the limit for a draft.");
  try {
    const copy = new Blob([await file.arrayBuffer()]);
    await load(await readText(copy), copy);
  } catch {
    complain("That file could not be read. If it is a folder, open the llms.txt inside it.");
  }
}

/** @param {string} url */
async function buildStarter(url) {
  served.value = url;
  const { value } = await run("Reading the site's pages…", (signal) => starter(url, signal));
  if (!value) return;
  if (!value.text) return complain(value.message);
  // A reload should keep the owner's edits, not build the starter again.
  history.replaceState(null, "", location.pathname);
  await load(value.text);
  say(`This starter is made of the site's own words. ${value.message}`);
}

area.addEventListener("input", () => {
  original = undefined;
  changed();
});
served.addEventListener("change", changed);
picker.addEventListener("change", () => open(picker.files?.[0]).then(() => (picker.value = "")));
byId("links", HTMLButtonElement).addEventListener("click", () =>
  area.value.trim() ? check("sample") : complain("Paste, drop or write a draft first."),
);
byId("actions", HTMLElement).append(...saveButtons("the draft", () => area.value), undo);
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  editor.classList.add("dropping");
});
addEventListener("dragleave", () => editor.classList.remove("dropping"));
addEventListener("drop", (event) => {
  editor.classList.remove("dropping");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  open(event.dataTransfer.files[0]);
});

const { text = "", url = "" } = recall();
const site = new URLSearchParams(location.search).get("starter");
area.value = text;
served.value = url;
refresh();
if (site) buildStarter(site);
else check();

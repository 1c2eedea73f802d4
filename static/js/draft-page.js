// The draft page: the ways in which text gets into the editor, and the check after each change.

/** @import { Draft, Report } from "./types.js" */
import { cancel, complain, run, say } from "./activity.js";
import { idOf, queryOf, starter, validate, validateDraft } from "./api.js";
import { byId } from "./dom.js";
import { describeDownload, layoutOf, plain } from "./draft-file.js";
import { clearResult, dropEdits, markOld, showResult } from "./draft-result.js";
import { accept, draft, edit, editUrl, replace, step } from "./drafts.js";
import { onBringBack, showKept } from "./earlier-drafts.js";
import { area, goTo, onEdit, onHistoryKeys, setText } from "./editor.js";
import { askForEncoding } from "./encoding-dialog.js";
import { fromBytes, toBytes } from "./encodings.js";
import { saveButtons } from "./save-buttons.js";

const TYPING_PAUSE_MS = 700;
const LARGEST_DRAFT = 4 * 1024 * 1024;
const VIEW = { detail: "full", places: "all", fix: "true" };
const SITE_NOT_UTF8 =
  "The site's file is not UTF-8, so its text cannot be read without garbling it. Open the file from your disk with “Open a file”, and name its encoding.";

const served = byId("served", HTMLInputElement);
const picker = byId("file", HTMLInputElement);
const editor = byId("editor", HTMLElement);
const live = byId("live", HTMLAnchorElement);
let timer = 0;

/** Shows the draft, and drops what was about the text before it. */
function showDraft() {
  cancel();
  clearTimeout(timer);
  dropEdits();
  setText(draft.text);
  served.value = draft.url;
  live.hidden = !draft.url;
  live.href = `/?${new URLSearchParams({ url: draft.url, fresh: "true" })}`;
  byId("saved-as", HTMLElement).textContent = describeDownload(draft);
  showKept();
}

/** @param {Report} report */
function showReport(report) {
  showResult(report, (text) => {
    accept(plain(text));
    area.focus();
    changed();
  });
  say(
    `Score ${report.score} out of 100${report.incomplete ? " (incomplete)" : ""}. ${report.verdict}`,
  );
}

/**
 * The live report of a file that was opened from one, for as long as both have the same text.
 * @param {Record<string, string>} query
 * @param {AbortSignal} signal
 * @returns {Promise<Report>}
 */
const liveReport = (query, signal) =>
  validate({ ...query, ...VIEW, source: "true", improve: "true" }, signal).catch((error) =>
    // A kept report has its file for an hour at most.
    query.report ? liveReport({ url: query.url }, signal) : Promise.reject(error),
  );

/** @param {Report} report */
const isUnicode = ({ findings }) => !findings.some(({ rule }) => rule === "invalid-utf-8");

/** @param {Record<string, string>} query */
async function check(query = { links: "none" }) {
  clearTimeout(timer);
  const { text, bytes, url } = draft;
  if (!text.trim()) return clearResult();
  const body = bytes === undefined ? text : new Blob([toBytes(bytes)]);
  const { value, error } = await run("Checking…", async (signal) => {
    const site =
      draft.live && query.links === "none"
        ? await liveReport(draft.live, signal).catch(() => null)
        : null;
    // A stored copy of such a file may be garbled, and would pass.
    if (site && !isUnicode(site)) throw new Error(SITE_NOT_UTF8);
    return site?.source && plain(site.source.text) === text
      ? site
      : validateDraft(body, { url, ...VIEW, ...query }, signal);
  });
  if (value) showReport(value);
  if (value && query.improve) showImprovement();
  if (error) {
    markOld();
    complain(error, () => check(query));
  }
}

function showImprovement() {
  const heading = document.querySelector("#improve h2");
  if (heading instanceof HTMLElement) heading.focus();
  else
    say("The file has a title, a summary and a description for each link, so nothing is proposed.");
}

/** Shows the draft and checks it. A stored file that is not Unicode needs its encoding first. */
async function changed() {
  const { text, bytes, url } = draft;
  if (bytes && !text) {
    replace({ url });
    openInEncoding(bytes);
  }
  showDraft();
  await check();
}

function typed() {
  showDraft();
  timer = setTimeout(check, TYPING_PAUSE_MS);
}

/** The draft stays as it is until the owner has named the encoding. @param {string} bytes */
async function openInEncoding(bytes) {
  const text = await askForEncoding(bytes);
  if (text !== undefined)
    replace({ url: draft.url, text: plain(text), isEdited: true, ...layoutOf(bytes) });
  await changed();
}

/**
 * Takes a file's text from its report: the service knows the forms of Unicode, and what is no text.
 * @param {Report} report
 * @param {Partial<Draft>} origin
 */
function take(report, origin) {
  const { source, llmsTxt } = report;
  if (!source) {
    complain(
      llmsTxt.status === "present" ? "That file is too large for the editor." : llmsTxt.summary,
    );
    return false;
  }
  const text = plain(source.text);
  // The findings are about a file in UTF-16 until the owner edits it.
  replace({
    ...origin,
    text,
    bytes: text && source.encoding !== "UTF-8" ? origin.bytes : undefined,
  });
  showDraft();
  showReport(report);
  return true;
}

/** @param {File | undefined} file */
async function openFile(file) {
  if (!file) return;
  if (file.size > LARGEST_DRAFT) return complain("That file is over 4 MB, the limit for a draft.");
  const content = await file.arrayBuffer().catch(() => null);
  if (!content)
    return complain("That file could not be read. If it is a folder, open the llms.txt inside it.");
  const query = { url: draft.url, ...VIEW, links: "none", source: "true" };
  clearTimeout(timer);
  const { value, error } = await run("Reading the file…", (signal) =>
    validateDraft(new Blob([content]), query, signal),
  );
  if (error) complain(error, () => openFile(file));
  if (!value) return;
  const bytes = fromBytes(new Uint8Array(content));
  if (isUnicode(value)) take(value, { url: draft.url, bytes, ...layoutOf(bytes) });
  else openInEncoding(bytes);
}

/** @param {Record<string, string>} address */
async function openSite(address) {
  const { open: url, report = "", goal } = address;
  const { value, error } = await run("Fetching the file…", (signal) =>
    liveReport({ url, report }, signal),
  );
  if (error) complain(error, () => openSite(address));
  if (!value) return;
  if (!isUnicode(value)) return complain(SITE_NOT_UTF8);
  const { llmsTxt, source, improved } = value;
  const origin = {
    url: llmsTxt.url ?? url,
    live: { url, report: idOf(value) },
    ...layoutOf(source?.text ?? ""),
    // Only a rewritten file has the byte-order mark that the site's has.
    hasBom: source?.encoding === "UTF-8" && Boolean(improved?.startsWith("\uFEFF")),
  };
  if (!take(value, origin)) return;
  if (goal === "improve") showImprovement();
  else if (goal) goTo(Number(goal), 1);
  if (report && report !== idOf(value))
    complain(
      "The file that the report read is no longer available, so this is the site's file as it is now. Its lines and findings may differ from the report's.",
    );
}

/** @param {string} url */
async function buildStarter(url) {
  const { value, error } = await run("Reading the site's pages…", (signal) => starter(url, signal));
  if (error) complain(error, () => buildStarter(url));
  if (!value) return;
  if (!value.text) return complain(value.message);
  replace({ url: `${value.url}llms.txt`, text: value.text });
  await changed();
  say(`This starter is made of the site's own words. ${value.message}`);
}

/** @type {(id: string, query: Record<string, string>) => void} */
const checksWith = (id, query) =>
  byId(id, HTMLButtonElement).addEventListener("click", () =>
    draft.text.trim() ? check(query) : complain("Paste, drop or write a draft first."),
  );
checksWith("check-links", { links: "sample" });
checksWith("ask-site", { links: "all", improve: "true" });
live.before(...saveButtons("the draft", () => draft.text));

onEdit((text, how) => {
  edit(text, how);
  typed();
});
onHistoryKeys((way) => step(way) && typed());
served.addEventListener("input", () => editUrl(served.value));
served.addEventListener("change", changed);
onBringBack((earlier) => {
  replace(earlier);
  changed();
});
picker.addEventListener("change", () =>
  openFile(picker.files?.[0]).then(() => (picker.value = "")),
);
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
  openFile(event.dataTransfer.files[0]);
});

const address = queryOf(location.href);
// A reload keeps the owner's edits, and does not fetch or build the file again.
history.replaceState(null, "", location.pathname);
showDraft();
// The stored draft would have replaced anything typed before now.
area.readOnly = served.readOnly = false;
const isWanted =
  (address.starter || address.open) &&
  (!draft.isEdited ||
    !draft.text.trim() ||
    confirm("Replace the draft that you edited? It stays under “Earlier drafts”."));
if (!isWanted) changed();
else if (address.starter) buildStarter(address.starter);
else openSite(address);

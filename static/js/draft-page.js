// The draft page: the ways in which text gets into the editor, and the check after each change.

/** @import { Report } from "./types.js" */
/** @import { Draft } from "./drafts.js" */
import { cancel, complain, run, say } from "./activity.js";
import { queryOf, starter, validate, validateDraft } from "./api.js";
import { byId, el } from "./dom.js";
import { clearResult, dropEdits, markOld, showResult } from "./draft-result.js";
import { amend, draft, edit, isKept, kept, newDraft, replace, step } from "./drafts.js";
import { area, goTo, onHistoryKeys, setText } from "./editor.js";
import { plain, saveButtons } from "./files.js";

const TYPING_PAUSE_MS = 700;
const LARGEST_DRAFT = 4 * 1024 * 1024;
const VIEW = { detail: "full", places: "all", fix: "true" };

const served = byId("served", HTMLInputElement);
const picker = byId("file", HTMLInputElement);
const editor = byId("editor", HTMLElement);
const earlier = byId("earlier", HTMLSelectElement);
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
  byId("unkept", HTMLElement).hidden = isKept;
  const others = kept().filter(({ id }) => id !== draft.id);
  const label = (/** @type {Draft} */ { text, savedAt }) =>
    `${text.trim().split("\n", 1)[0].slice(0, 30)} (${new Date(savedAt).toLocaleString([], { dateStyle: "short", timeStyle: "short" })})`;
  earlier.replaceChildren(
    ...others.map((other) => el("option", { value: other.id }, label(other))),
  );
  byId("earlier-drafts", HTMLElement).hidden = others.length === 0;
}

/** @param {Report} report */
function showReport(report) {
  showResult(report, (text) => {
    edit(plain(text), false);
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
 */
const liveReport = (query, signal) =>
  validate({ ...query, ...VIEW, source: "true", improve: "true" }, signal);

/** @param {Record<string, string>} query */
async function check(query = { links: "none" }) {
  clearTimeout(timer);
  const { text, bytes, url } = draft;
  if (!text.trim()) return clearResult();
  const body =
    bytes === undefined ? text : new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]);
  const { value, error } = await run("Checking…", async (signal) => {
    const site =
      draft.live && query.links === "none"
        ? await liveReport(draft.live, signal).catch(() => null)
        : null;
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
  else say("Every link has its description, and the site has nothing to add.");
}

function changed() {
  showDraft();
  return check();
}

/**
 * Takes a file's text from its report: the service alone decides how bytes are read.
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
  replace(newDraft({ ...origin, text: plain(source.text) }));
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
  const { url } = draft;
  const query = { url, ...VIEW, links: "none", source: "true" };
  clearTimeout(timer);
  const { value, error } = await run("Reading the file…", (signal) =>
    validateDraft(new Blob([content]), query, signal),
  );
  if (error) complain(error, () => openFile(file));
  if (value)
    take(value, {
      url,
      bytes: Array.from(new Uint8Array(content), (byte) => String.fromCharCode(byte)).join(""),
    });
}

/** @param {Record<string, string>} address */
async function openSite(address) {
  const { open: url, report = "", goal } = address;
  const { value, error } = await run("Fetching the file…", (signal) =>
    liveReport({ url, report }, signal).catch((error) =>
      report ? liveReport({ url }, signal) : Promise.reject(error),
    ),
  );
  if (error) complain(error, () => openSite(address));
  if (!value || !take(value, { url: value.llmsTxt.url ?? url, live: { url, report } })) return;
  if (goal === "improve") showImprovement();
  else if (goal) goTo(Number(goal), 1);
}

/** @param {string} url */
async function buildStarter(url) {
  const { value, error } = await run("Reading the site's pages…", (signal) => starter(url, signal));
  if (error) complain(error, () => buildStarter(url));
  if (!value) return;
  if (!value.text) return complain(value.message);
  replace(newDraft({ url, text: value.text }));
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

area.addEventListener("input", (event) => {
  edit(
    area.value,
    event instanceof InputEvent &&
      /^(insertText|insertComposition|deleteContent)/.test(event.inputType),
  );
  showDraft();
  timer = setTimeout(check, TYPING_PAUSE_MS);
});
onHistoryKeys((way) => {
  if (!step(way)) return;
  showDraft();
  timer = setTimeout(check, TYPING_PAUSE_MS);
});
served.addEventListener("change", () => {
  amend({ url: served.value, live: undefined });
  changed();
});
byId("bring-back", HTMLButtonElement).addEventListener("click", () => {
  replace(kept().find(({ id }) => id === earlier.value) ?? draft);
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
addEventListener("beforeunload", (event) => {
  if (!isKept && draft.isEdited) event.preventDefault();
});

const address = queryOf(location.href);
// A reload keeps the owner's edits, and does not fetch or build the file again.
history.replaceState({ draft: draft.id }, "", location.pathname);
showDraft();
const isWanted =
  (address.starter || address.open) &&
  (!draft.isEdited ||
    !draft.text.trim() ||
    confirm("Replace the draft that you edited? It stays under “Earlier drafts”."));
if (!isWanted) check();
else if (address.starter) buildStarter(address.starter);
else openSite(address);

// The text area, with line numbers on one side and findings on the other.

/** @import { Finding } from "./types.js" */
import { byId, el } from "./dom.js";
import { SEVERITIES } from "./labels.js";

export const area = byId("draft", HTMLTextAreaElement);
const gutter = byId("gutter", HTMLElement);
const notes = byId("notes", HTMLElement);

const lines = () => area.value.split("\n");

function followScroll() {
  gutter.scrollTop = notes.scrollTop = area.scrollTop;
}

/**
 * Renumbers the lines, and drops the notes, which no longer fit them. Where the text is another, the
 * caret goes to the first difference.
 * @param {string} text
 */
export function setText(text) {
  const { value, scrollTop } = area;
  if (value !== text) {
    let same = 0;
    while (same < text.length && value[same] === text[same]) same++;
    area.value = text;
    area.setSelectionRange(same, same);
    area.scrollTop = scrollTop;
  }
  gutter.textContent = lines()
    .map((_, index) => index + 1)
    .join("\n");
  notes.replaceChildren();
  followScroll();
}

/**
 * Puts findings beside their lines. They come worst first, and a line shows its worst.
 * @param {Pick<Finding, "places" | "severity" | "title" | "remedy">[]} findings
 */
export function annotate(findings) {
  /** @type {Map<number, HTMLElement>} */
  const byLine = new Map();
  for (const { places, severity, title, remedy } of findings) {
    const own = places.filter(({ file }) => !file);
    // A tip is said once.
    for (const { line } of severity === "info" ? own.slice(0, 1) : own) {
      if (!line || byLine.has(line)) continue;
      const note = el(
        "p",
        { class: SEVERITIES[severity].tone, title: `${title}. ${remedy}` },
        title,
      );
      note.style.setProperty("--line-number", String(line));
      byLine.set(line, note);
    }
  }
  const sheet = el("div", {}, [...byLine.values()]);
  sheet.style.height = `calc(${lines().length + 2} * var(--row))`;
  notes.replaceChildren(sheet);
  followScroll();
}

/**
 * @param {number} line
 * @param {number} column
 */
export function goTo(line, column) {
  const offset = lines()
    .slice(0, line - 1)
    .reduce((sum, text) => sum + text.length + 1, column - 1);
  area.focus();
  area.setSelectionRange(offset, offset);
  area.scrollTop = (line - 4) * parseFloat(getComputedStyle(area).lineHeight);
  area.scrollIntoView({ block: "center" });
}

/**
 * Reports each change that the owner makes, with how many selected characters it replaced.
 * @param {(text: string, how: {isTyped: boolean, selected: number}) => void} edit
 */
export function onEdit(edit) {
  let selected = 0;
  area.addEventListener("beforeinput", () => (selected = area.selectionEnd - area.selectionStart));
  area.addEventListener("input", (event) => {
    const isTyped =
      event instanceof InputEvent &&
      /^(insertText|insertComposition|deleteContent)/.test(event.inputType);
    edit(area.value, { isTyped, selected });
    selected = 0;
  });
}

/**
 * The browser's own history ends wherever a script sets the text, so the page keeps one itself.
 * @param {(way: "undo" | "redo") => void} step
 */
export function onHistoryKeys(step) {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const isOtherField =
      event.target instanceof HTMLInputElement && /text|search/.test(event.target.type);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isOtherField) return;
    if (key !== "z" && (key !== "y" || event.metaKey)) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  // The Edit menu, and a phone's gesture.
  area.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    step(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}

area.addEventListener("scroll", followScroll);

// Asks the owner for the encoding of a file that is not Unicode, with a preview of each choice.

import { byId, count, el } from "./dom.js";
import { decodeLines, ENCODINGS, isBeyondAscii, isUtf8, linesOf } from "./encodings.js";

const PREVIEWED = 200;

const dialog = byId("encoding-dialog", HTMLDialogElement);
const choice = byId("encoding", HTMLSelectElement);
const keepUtf8 = byId("keep-utf-8", HTMLInputElement);
const use = byId("use-encoding", HTMLButtonElement);

choice.append(
  new Option("Choose an encoding", ""),
  ...Object.entries(ENCODINGS).map(([label, name]) => new Option(name, label)),
);

/** Until the owner chooses, the lines are shown as agents read them. @param {string[]} lines */
const read = (lines) => decodeLines(lines, choice.value || "utf-8", keepUtf8.checked);

/** @param {string[]} lines */
function preview(lines) {
  const differing = read(lines)
    .map((line, index) => ({ ...line, number: index + 1 }))
    .filter(({ number }) => isBeyondAscii(lines[number - 1]));
  const misfit = differing.find(({ fits }) => !fits);
  use.disabled = !choice.value || Boolean(misfit);
  byId("encoding-status", HTMLElement).textContent = !choice.value
    ? "An agent, which expects UTF-8, reads this:"
    : misfit
      ? `That is not the file's encoding: line ${misfit.number} has bytes that mean nothing in it.`
      : "In this encoding, the file reads:";
  const rest = differing.length - PREVIEWED;
  byId("preview", HTMLElement).replaceChildren(
    ...differing
      .slice(0, PREVIEWED)
      .map(({ text, fits, number }) => el(fits ? "span" : "del", {}, `Line ${number}: ${text}`)),
    rest > 0 ? el("span", { class: "gap" }, `And ${count(rest, "more line")}`) : "",
  );
}

/**
 * The file's text, or undefined if the owner cancels.
 * @param {string} bytes
 * @returns {Promise<string | undefined>}
 */
export function askForEncoding(bytes) {
  const lines = linesOf(bytes);
  choice.value = dialog.returnValue = "";
  keepUtf8.checked = false;
  byId("mixed", HTMLElement).hidden = !lines.some((line) => isBeyondAscii(line) && isUtf8(line));
  preview(lines);
  dialog.showModal();
  // Handlers are assigned, so that a file dropped on the open dialog replaces the one before.
  dialog.onchange = () => preview(lines);
  return new Promise((resolve) => {
    dialog.onclose = () =>
      resolve(
        dialog.returnValue === use.value
          ? read(lines)
              .map(({ text }) => text)
              .join("\n")
          : undefined,
      );
  });
}

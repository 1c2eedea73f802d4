// Gets a file's text into and out of the browser.

import { button, el } from "./dom.js";

/**
 * Reads a file in the encodings that the service reads.
 * @param {Blob} file
 */
export async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff || (bytes[0] && bytes[1] === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || (bytes[0] === 0 && bytes[1]))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** @param {string} text */
export function download(text) {
  const url = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  el("a", { href: url, download: "llms.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * @param {string} what
 * @param {() => string} text
 */
export function saveButtons(what, text) {
  const label = `Copy ${what}`;
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(text().replace(/^\uFEFF/, ""));
      copy.textContent = "Copied";
    } catch {
      copy.textContent = "The browser refused: download it instead";
    }
    setTimeout(() => (copy.textContent = label), 2500);
  });
  copy.setAttribute("aria-live", "polite");
  return [copy, button(`Download ${what}`, () => download(text()))];
}

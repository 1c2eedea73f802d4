// Gets text out of the browser: as a download, or through the clipboard.

import { complain } from "./activity.js";
import { messageOf } from "./api.js";
import { button, el } from "./dom.js";

/** @param {string} text */
export const asBlob = (text) => new Blob([text], { type: "text/plain" });

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const url = URL.createObjectURL(content);
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * @param {string} label
 * @param {() => Promise<string>} text
 */
export function copyButton(label, text) {
  const copy = button(label, async () => {
    const content = text().then(asBlob);
    try {
      // Safari allows a write only during the press, so it is handed the promise.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
      copy.textContent = "Copied";
      setTimeout(() => (copy.textContent = label), 2500);
    } catch {
      complain(await content.then(() => "The browser did not let the page copy.", messageOf));
    }
  });
  copy.setAttribute("aria-live", "polite");
  return copy;
}

// The buttons that copy and download the draft, or a proposed version of it.

import { button } from "./dom.js";
import { asFile, plain } from "./draft-file.js";
import { draft } from "./drafts.js";
import { asBlob, copyButton, download } from "./files.js";

/**
 * @param {string} what
 * @param {() => string} text
 */
export const saveButtons = (what, text) => [
  copyButton(`Copy ${what}`, async () => plain(text())),
  button(`Download ${what}`, () => download(asBlob(asFile(text(), draft)), "llms.txt")),
];

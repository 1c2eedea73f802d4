// The editor holds text with LF and no byte-order mark. A download gets back what its file had.

/** @import { Draft } from "./types.js" */
import { UTF8_BOM } from "./encodings.js";

/** @typedef {Pick<Draft, "hasCrlf" | "hasBom">} Layout */

/** @param {string} text */
export const plain = (text) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/**
 * Of mixed line endings, the commoner counts.
 * @param {string} bytes one character a byte; in UTF-16, zeros stand between CR and LF
 * @returns {Layout}
 */
export const layoutOf = (bytes) => ({
  hasCrlf: bytes.replaceAll("\0", "").split("\r\n").length * 2 > bytes.split("\n").length + 1,
  hasBom: bytes.startsWith(UTF8_BOM),
});

/** @type {(text: string, layout: Layout) => string} */
export const asFile = (text, { hasCrlf, hasBom }) =>
  (hasBom ? "\uFEFF" : "") + plain(text).replaceAll("\n", hasCrlf ? "\r\n" : "\n");

/** @param {Layout} layout */
export const describeDownload = ({ hasCrlf, hasBom }) =>
  `A download is saved as llms.txt, in UTF-8 with ${hasBom ? "a byte-order mark and " : ""}${hasCrlf ? "CRLF" : "LF"} line endings.`;

// Reads bytes in an encoding that the owner has named. Bytes are held as a string, with one
// character for each, which JSON can store.

export const UTF8_BOM = "\xEF\xBB\xBF";

/** TextDecoder's labels, each with the name that the owner sees. In all of them, a line ends with LF or CR. */
export const ENCODINGS = {
  "windows-1256": "Arabic (Windows-1256)",
  "iso-8859-6": "Arabic (ISO-8859-6)",
  "windows-1257": "Baltic (Windows-1257)",
  "iso-8859-13": "Baltic (ISO-8859-13)",
  "iso-8859-4": "Baltic (ISO-8859-4)",
  "windows-1250": "Central European (Windows-1250)",
  "iso-8859-2": "Central European (ISO-8859-2)",
  gb18030: "Chinese, Simplified (GBK, GB18030)",
  big5: "Chinese, Traditional (Big5)",
  "windows-1251": "Cyrillic (Windows-1251)",
  "koi8-r": "Cyrillic (KOI8-R)",
  "koi8-u": "Cyrillic (KOI8-U)",
  "iso-8859-5": "Cyrillic (ISO-8859-5)",
  ibm866: "Cyrillic (DOS 866)",
  "x-mac-cyrillic": "Cyrillic (Mac)",
  "windows-1253": "Greek (Windows-1253)",
  "iso-8859-7": "Greek (ISO-8859-7)",
  "windows-1255": "Hebrew (Windows-1255)",
  "iso-8859-8": "Hebrew (ISO-8859-8)",
  shift_jis: "Japanese (Shift JIS)",
  "euc-jp": "Japanese (EUC-JP)",
  "euc-kr": "Korean (EUC-KR)",
  "iso-8859-16": "Romanian (ISO-8859-16)",
  "windows-874": "Thai (Windows-874)",
  "windows-1254": "Turkish (Windows-1254, ISO-8859-9)",
  "windows-1258": "Vietnamese (Windows-1258)",
  "windows-1252": "Western (Windows-1252, ISO-8859-1)",
  "iso-8859-15": "Western (ISO-8859-15)",
  macintosh: "Western (Mac Roman)",
};

/** @param {string} bytes */
export const toBytes = (bytes) => Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));

/** @param {Uint8Array} bytes */
export const fromBytes = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {string} bytes */
export function isUtf8(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(toBytes(bytes));
    return true;
  } catch {
    return false;
  }
}

/** Whether encodings read these bytes differently. @param {string} bytes */
export const isBeyondAscii = (bytes) => /[\x80-\xFF]/.test(bytes);

/** @param {string} bytes */
export const linesOf = (bytes) =>
  bytes.slice(bytes.startsWith(UTF8_BOM) ? UTF8_BOM.length : 0).split(/\r\n?|\n/);

/**
 * Each line's text. It fits unless a byte means nothing in the encoding, which a decoder shows as a
 * replacement mark or a control character.
 * @param {string[]} lines
 * @param {string} encoding
 * @param {boolean} keepsUtf8 whether a line that is valid UTF-8 is read as that
 */
export function decodeLines(lines, encoding, keepsUtf8) {
  const [named, utf8] = [new TextDecoder(encoding), new TextDecoder()];
  return lines.map((line) => {
    if (!isBeyondAscii(line)) return { text: line, fits: true };
    if (keepsUtf8 && isUtf8(line)) return { text: utf8.decode(toBytes(line)), fits: true };
    const text = named.decode(toBytes(line));
    return { text, fits: !/[\x80-\x9F\uFFFD]/.test(text) };
  });
}

// Shows one listed page as an agent gets it: the text, where each tool cuts it, and what was lost.

/** @import { PageReader, PageView } from "./types.js" */
import { messageOf, page as fetchPage } from "./api.js";
import { button, count, el, number, outsideLink } from "./dom.js";
import { readersTable } from "./readers-view.js";
import { refocus } from "./redraw.js";

const PIECES = {
  passage: "passage",
  "code-block": "code block",
  table: "table",
  tab: "tab part",
};

/**
 * @param {PageReader} reader
 * @param {PageView} page
 */
function firstRead({ limit, cutAt, cutAtLine, stopsAtRedirect }, { length = 0, readToEnd }) {
  if (stopsAtRedirect) return "No text: it stops at the redirect to another host";
  if (!limit) return "No fixed cut";
  if (cutAt === undefined) return readToEnd ? "All of it" : "All that we read";
  const share = readToEnd ? ` (${Math.floor((100 * cutAt) / length) || "under 1"}%)` : "";
  return `Ends in line ${number(cutAtLine ?? 1)}, after ${count(cutAt, "character")}${share}`;
}

/** @param {PageView} page */
function textView({ text = "", length = 0, readToEnd, readers = [] }) {
  // The first tool is the one that findings rest on.
  const [{ name, cutAt }] = readers;
  const marker =
    cutAt !== undefined &&
    el("strong", { class: "cut warn", tabindex: "-1" }, `${name}'s first read ends here`);
  return [
    el(
      "div",
      { class: "heading" },
      el("h3", { id: "page-text" }, "The text"),
      el("span", { class: "soft" }, !readToEnd && "At least ", count(length, "character")),
      marker &&
        button("Go to the cut", () => {
          marker.scrollIntoView({ block: "center" });
          marker.focus({ preventScroll: true });
        }),
    ),
    text.trim()
      ? el(
          "pre",
          { tabindex: "0", role: "region", "aria-labelledby": "page-text" },
          text.slice(0, cutAt),
          marker,
          marker && el("span", { class: "past-cut" }, text.slice(cutAt)),
        )
      : el("p", { class: "notice warn" }, "There is no text."),
  ];
}

/** @param {NonNullable<PageView["loss"]>} loss */
const lossView = ({ message, pieces }) => [
  el("h3", {}, "What the Markdown lost"),
  el("p", {}, message),
  pieces.length > 0 &&
    el(
      "ul",
      {},
      pieces.map(({ kind, count: many, start }) =>
        el(
          "li",
          {},
          start
            ? [`A ${PIECES[kind]} that begins `, el("q", {}, start)]
            : count(many, `more ${PIECES[kind]}`),
        ),
      ),
    ),
];

/** @param {PageView} page */
const pageView = (page) =>
  [
    textView(page),
    page.loss ? lossView(page.loss) : [],
    el("h3", {}, "What each agent's first read holds"),
    readersTable(page.readers ?? [], (reader) => firstRead(reader, page)),
    el(
      "p",
      { class: "soft" },
      "We asked with Claude Code's Accept header, and applied each tool's limit to this text. A tool that asks or converts in another way gets other text. Most tools can ask for more.",
    ),
  ].flat();

/**
 * @param {string} url
 * @param {string} file the llms.txt that links to it
 */
function open(url, file) {
  const request = new AbortController();
  const address = el("p", { class: "soft" }, outsideLink(url));
  const status = el("p", { role: "status" });
  const body = el("div");
  const close = button("Close", () => dialog.close());
  const dialog = el(
    "dialog",
    { class: "card page-view", "aria-labelledby": "page-title" },
    el("div", { class: "heading" }, el("h2", { id: "page-title" }, "As an agent gets it"), close),
    address,
    status,
    body,
  );

  /** @type {(message: string, className: string, ...below: (Node | string)[]) => void} */
  const show = (message, className, ...below) => {
    Object.assign(status, { textContent: message, className });
    body.replaceChildren(...below);
  };
  const retry = button("Try again", () => {
    close.focus();
    load();
  });

  async function load() {
    show("Fetching the page…", "status busy");
    try {
      const page = await fetchPage(url, file, request.signal);
      if (page.url !== url.split("#")[0])
        address.replaceChildren(outsideLink(url), " redirects to ", outsideLink(page.url));
      if (page.text !== undefined) show(page.message, "", el("div", {}, pageView(page)));
      else if (page.verdict === "unverified") show(page.message, "notice warn", retry);
      else show(page.message, `notice ${page.verdict === "broken" ? "bad" : "note"}`);
    } catch (error) {
      show(messageOf(error), "notice warn", retry);
    }
  }

  const opener = document.activeElement;
  dialog.addEventListener("close", () => {
    request.abort();
    dialog.remove();
    // A check of all links redraws the report while the dialog is open.
    if (opener) refocus(opener);
  });
  document.body.append(dialog);
  dialog.showModal();
  load();
}

/** @param {{url: string, name: string, file: string}} link */
export function pageButton({ url, name, file }) {
  const label = "View as an agent";
  const element = button(
    label,
    () => {
      // Safari does not focus a button that is clicked.
      element.focus();
      open(url, file);
    },
    "open-page",
  );
  return Object.assign(element, { ariaLabel: `${label}: ${name || url}`, ariaHasPopup: "dialog" });
}

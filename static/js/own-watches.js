// The watches that this browser made. Only it holds the addresses that stop them.

import { complain } from "./activity.js";
import { makeWatch, messageOf } from "./api.js";
import { button, el } from "./dom.js";
import { forget, keep, recallAll } from "./storage.js";

const PREFIX = "watch/1/";

/** @typedef {{url: string, page: string, stop: string}} OwnWatch */

/** @param {(watch: OwnWatch) => boolean} wanted @returns {OwnWatch | undefined} */
export const ownWatch = (wanted) => recallAll(PREFIX).find((watch) => watch && wanted(watch));

/** @param {string} page */
export const forgetWatch = (page) => forget(PREFIX + page);

/** @param {string} url */
export function watchButton(url) {
  const own = ownWatch((watch) => watch.url === url);
  if (own) return el("a", { class: "button", href: own.page }, "Open the watch");
  return button("Watch this site", async (pressed) => {
    pressed.disabled = true;
    try {
      const { page, stop } = await makeWatch(url);
      keep(PREFIX + page, { url, page, stop });
      location.assign(page);
    } catch (error) {
      complain(messageOf(error));
    }
    pressed.disabled = false;
  });
}

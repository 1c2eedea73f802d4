// Runs one request at a time, with progress and failures in the page's live regions.

import { messageOf } from "./api.js";
import { button, byId, el } from "./dom.js";

const status = byId("status", HTMLElement);
const problem = byId("problem", HTMLElement);
let current = new AbortController();

/** Drops the request under way, and clears the messages. */
export function cancel() {
  current.abort();
  status.classList.remove("busy");
  status.replaceChildren();
  problem.replaceChildren();
}

/** @param {string} text */
export function say(text) {
  status.replaceChildren(text);
}

/**
 * @param {string} text
 * @param {() => unknown} [retry]
 */
export function complain(text, retry, label = "Try again") {
  problem.replaceChildren(
    el("p", { class: "notice bad" }, text, " ", retry && button(label, retry)),
  );
}

/**
 * @template T
 * @param {string} doing
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @returns {Promise<{value?: T, error?: string}>} neither, if a later request replaced this one
 */
export async function run(doing, work) {
  cancel();
  current = new AbortController();
  const { signal } = current;
  // Hidden from screen readers, which would read out every second.
  const clock = el("span", { "aria-hidden": "true" });
  status.classList.add("busy");
  status.replaceChildren(doing, clock);
  let seconds = 0;
  const timer = setInterval(() => (clock.textContent = ` ${++seconds} s`), 1000);
  /** @type {{value?: T, error?: string}} */
  const outcome = await work(signal).then(
    (value) => ({ value }),
    (error) => ({ error: messageOf(error) }),
  );
  clearInterval(timer);
  if (signal.aborted) return {};
  cancel();
  if (outcome.error) complain(outcome.error);
  return outcome;
}

// Builds elements. A string always becomes a text node, so a site's text can never be markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/**
 * The page's element with this id.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @param {string} label
 * @param {(button: HTMLButtonElement) => unknown} action
 */
export function button(label, action, className = "") {
  const element = el("button", { type: "button", class: className }, label);
  element.addEventListener("click", () => action(element));
  return element;
}

/**
 * A link to a stranger's address. Anything but http and https stays text.
 * @param {string} url
 */
export function outsideLink(url, label = url) {
  return /^https?:\/\//i.test(url)
    ? el("a", { href: url, rel: "nofollow noopener noreferrer" }, label)
    : el("span", {}, label);
}

/** An address without its origin. @param {string} url */
export const pathOf = (url) => url.replace(/^\w+:\/\/[^/]+/, "");

/**
 * @param {string} label
 * @param {string} tone
 */
export const badge = (label, tone) => el("span", { class: `badge ${tone}` }, label);

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");

/**
 * @param {number} value
 * @param {string} noun
 */
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

/** @param {number | null} score */
export const scoreTone = (score) =>
  score === null ? "plain" : score >= 90 ? "good" : score >= 60 ? "warn" : "bad";

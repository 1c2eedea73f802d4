// What the pages keep in the browser, as JSON. Storage may be off or full: a value that it refuses
// is held in memory, so the page goes on working and can warn before it closes.

/** @type {Map<string, any>} */
const refused = new Map();

/**
 * Undefined where the browser throws, as it does when storage is off or full.
 * @template T
 * @param {() => T} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @type {(area: "localStorage" | "sessionStorage", key: string) => any} */
const read = (area, key) => attempt(() => JSON.parse(window[area].getItem(key) ?? "")) ?? undefined;

/** @type {(area: "localStorage" | "sessionStorage", key: string, value: unknown) => true | undefined} */
const write = (area, key, value) =>
  attempt(() => {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  });

/** @type {(key: string) => any} */
export const recall = (key) => refused.get(key) ?? read("localStorage", key);

/** The values of all keys that start so. @param {string} prefix */
export const recallAll = (prefix) =>
  [...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...refused.keys()])]
    .filter((key) => key.startsWith(prefix))
    .map(recall);

/**
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  if (write("localStorage", key, value)) refused.delete(key);
  else refused.set(key, value);
}

/** Removes a value, and gives its room to those that were refused. @param {string} key */
export function forget(key) {
  refused.delete(key);
  attempt(() => localStorage.removeItem(key));
  for (const [other, value] of refused) keep(other, value);
}

/** The values that will be gone when the page closes. */
export const unkept = () => [...refused.values()];

/** @param {string} key */
export const recallForTab = (key) => read("sessionStorage", key);

/**
 * Keeps a value for this tab alone, through reloads.
 * @param {string} key
 * @param {unknown} value
 */
export function keepForTab(key, value) {
  // An older value must not come back in place of one that did not fit.
  if (!write("sessionStorage", key, value)) attempt(() => sessionStorage.removeItem(key));
}

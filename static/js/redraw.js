// Replaces a report by a newer one while someone reads it.

/**
 * What has taken an element's place: its like, or else the heading above it.
 * @type {WeakMap<Element, HTMLElement>}
 */
const successors = new WeakMap();

/**
 * The controls and headings, by names that stay the same in the next report. Counts change, so
 * numbers are left out. An element whose words or id change has a `data-name`.
 * @param {HTMLElement} root
 */
function landmarksOf(root) {
  /** @type {Map<string, HTMLElement>} */
  const landmarks = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const element of root.querySelectorAll("summary, a, button, input, select, h2, h3")) {
    if (!(element instanceof HTMLElement)) continue;
    const words =
      element.dataset.name ??
      element.ariaLabel ??
      (element.id || element.getAttribute("href") || element.textContent?.replace(/[\d,]+/g, ""));
    const part = element.closest("[data-name], [id]");
    const name = `${part?.getAttribute("data-name") ?? part?.id} ${element.tagName} ${words}`;
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    landmarks.set(`${name} ${earlier}`, element);
  }
  return landmarks;
}

/**
 * Focuses what has taken an element's place, or else the report's heading.
 * @param {Element} element
 */
export function refocus(element) {
  /** @type {Element | undefined} */
  let next = element;
  while (next && !next.isConnected) next = successors.get(next);
  const target = next?.checkVisibility() ? next : document.querySelector(".report h2");
  if (!(target instanceof HTMLElement)) return;
  if (target.matches("h2, h3")) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  if (element instanceof HTMLInputElement && target instanceof HTMLInputElement)
    target.setSelectionRange(element.selectionStart, element.selectionEnd);
}

/**
 * Where each of these elements is, if it is on the screen.
 * @param {Element[]} elements
 */
const onScreen = (elements) =>
  elements
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, top: element.getBoundingClientRect().top }))
    .filter(({ top }) => top >= 0 && top < innerHeight);

/**
 * What the reader opened stays open, and the focus and the place on the screen stay too.
 * @param {HTMLElement} root
 * @param {Node | string} content
 */
export function redraw(root, content) {
  const active = document.activeElement;
  const focused = active && root.contains(active) ? [active] : [];
  const before = landmarksOf(root);
  // While the owner types in the editor, it is the editor that must stay in place.
  const isRead = root.getBoundingClientRect().top < 0 && !active?.matches("textarea");
  const seen = isRead ? onScreen([...focused, ...before.values()]) : [];
  root.replaceChildren(content);
  for (const [name, { parentElement: details }] of landmarksOf(root))
    if (before.get(name)?.matches("[open] > summary")) {
      details?.setAttribute("open", "");
      // Some are filled only when they open, and the browser's own event comes too late.
      details?.dispatchEvent(new Event("toggle"));
    }
  const after = landmarksOf(root);
  /** @type {HTMLElement | undefined} */
  let heading;
  for (const [name, old] of before) {
    const same = after.get(name);
    if (same?.matches("h2, h3")) heading = same;
    const next = same ?? heading;
    if (next) successors.set(old, next);
  }
  focused.forEach(refocus);
  for (const { element, top } of seen) {
    const next = successors.get(element);
    if (next?.tagName === element.tagName && next.checkVisibility())
      return scrollBy(0, next.getBoundingClientRect().top - top);
  }
}

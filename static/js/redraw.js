// Replaces a report by a newer one while someone reads it.

/**
 * Names each element so that its successor gets the same name. Counts change between two reports, so
 * numbers are left out. An element whose words or id change has a `data-name`.
 * @param {HTMLElement} root
 */
function controlsOf(root) {
  /** @type {Map<string, HTMLElement>} */
  const controls = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const control of root.querySelectorAll("summary, a, button")) {
    if (!(control instanceof HTMLElement)) continue;
    const words = control.dataset.name ?? control.textContent?.replace(/[\d,]+/g, "");
    const part = control.closest("[data-name], [id]");
    const name = `${part?.getAttribute("data-name") ?? part?.id} ${control.tagName} ${words}`;
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    controls.set(`${name} ${earlier}`, control);
  }
  return controls;
}

/**
 * What the reader opened stays open, and the focus stays where it was.
 * @param {HTMLElement} root
 * @param {Node | string} content
 */
export function redraw(root, content) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const before = controlsOf(root);
  root.replaceChildren(content);
  let next = document.getElementById(focused?.id ?? "");
  for (const [name, control] of controlsOf(root)) {
    const old = before.get(name);
    if (old?.matches("[open] > summary")) control.parentElement?.setAttribute("open", "");
    if (old === focused) next ??= control;
  }
  if (focused) (next ?? root.querySelector("h2"))?.focus({ preventScroll: true });
}

// The keyboard's way through the messages. The feed is one stop for Tab: arrows move
// between its messages, and only the chosen one's buttons can be tabbed to.

const feed = /** @type {HTMLElement} */ (document.getElementById("feed"));

/** The id of the chosen message. Until there is one, the last is. */
let chosen = "";

const rows = () => /** @type {HTMLElement[]} */ ([...feed.querySelectorAll("[data-id]")]);

/** @param {HTMLElement} row */
const controls = (row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll("button, a, [tabindex]")]);

/** @param {Element | null} inside */
const rowOf = (inside) => /** @type {HTMLElement | null} */ (inside?.closest("#feed [data-id]") ?? null);

function markStops() {
  const all = rows();
  const current = all.find((row) => row.dataset.id === chosen) ?? all.slice(-1)[0];
  for (const row of all) {
    const index = row === current ? "0" : "-1";
    if (row.getAttribute("tabindex") === index) continue;
    for (const stop of [row, ...controls(row)]) stop.setAttribute("tabindex", index);
  }
  return current;
}

/**
 * Runs what redraws the feed. If that replaces the focused button, the one in its place
 * gets the focus.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const row = rowOf(focused);
  const place = row ? controls(row).indexOf(focused) : -1;
  redraw();
  const current = markStops();
  if (row && current && document.activeElement !== focused) (controls(current)[place] ?? current).focus({ preventScroll: true });
}

feed.addEventListener("focusin", () => {
  chosen = rowOf(document.activeElement)?.dataset.id ?? "";
  markStops();
});

feed.addEventListener("focusout", ({ relatedTarget }) => {
  if (relatedTarget instanceof Element && !feed.contains(relatedTarget) && !relatedTarget.closest("dialog")) {
    chosen = "";
    markStops();
  }
});

feed.addEventListener("keydown", (event) => {
  const all = rows();
  const at = all.findIndex((row) => row.contains(document.activeElement));
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: all.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  all[to]?.focus();
});

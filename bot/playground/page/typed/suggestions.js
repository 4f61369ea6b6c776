// Keys for a list of suggestions above a text field, which keeps the focus.

/**
 * Arrows choose a suggestion, Enter takes it, and Tab writes it into the field. Reports
 * whether the key was one of those.
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} field
 * @param {HTMLElement} list
 */
export function steerSuggestions(event, field, list) {
  const options = /** @type {HTMLElement[]} */ (list.hidden ? [] : [...list.querySelectorAll("[role=option]")]);
  const at = options.findIndex((option) => option.ariaSelected === "true");
  const to = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1 }[event.key];
  if (options.length === 0) return false;
  if (to !== undefined) {
    const next = options[(to + options.length) % options.length];
    for (const option of options) option.ariaSelected = String(option === next);
    field.setAttribute("aria-activedescendant", next.id);
    next.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" && at >= 0) {
    options[at].click();
  } else if (event.key === "Tab" && !event.shiftKey && field.value.startsWith("/")) {
    field.value = `${options[Math.max(at, 0)].dataset.command} `;
    field.dispatchEvent(new Event("input"));
  } else {
    return false;
  }
  event.preventDefault();
  return true;
}

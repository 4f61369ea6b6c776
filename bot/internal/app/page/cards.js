// The one renderer for every screen. A card's or a row's layout is a class in screens.css.

/** @import {Child} from "./dom.js" */
/** @import {Bar, Button, Card, Row, Span} from "./types.js" */

import { element } from "./dom.js";
import { isWaiting, press } from "./press.js";

/**
 * A picture only adorns the words beside it, so it has none of its own.
 * @param {string} src
 * @param {string} kind
 */
export const picture = (src, kind) => element(`img.${kind}`, { loading: "lazy", alt: "", draggable: "false", src });

/**
 * Draws a card, or nothing if it is empty.
 * @param {Card} card
 * @param {Child} [above] What a live screen puts before the rows.
 */
export function card({ layout = "plain", title, folds, open, chosen, rows }, above) {
  const shown = withoutSpareGaps(rows ?? []);
  if (shown.length === 0 && !above) return undefined;
  if (!folds) return element(`section.${layout}.card`, { "data-key": title }, title && element("h2", {}, title), above, shown.map(row));
  const [first, ...rest] = shown.map(row);
  const attributes = { "data-key": first.textContent ?? "", "data-chosen": chosen, open: open && "" };
  return element(`details.${layout}.card`, attributes, element("summary", {}, first), rest);
}

/** @param {Row[]} rows */
function withoutSpareGaps(rows) {
  /** @param {Row | undefined} row */
  const blank = (row) => !row || row.layout === "gap";
  const kept = rows.filter((row, i) => !(blank(row) && blank(rows[i + 1])));
  return blank(kept[0]) ? kept.slice(1) : kept;
}

/**
 * @param {Row} row
 * @returns {HTMLElement}
 */
function row({ layout = "plain", lead, lines, trail, picture: src, rarity, own, bar: fraction, buttons, tap, rows, fold }) {
  if (fraction) return bar(fraction);
  if (fold) return element("details.fold", { "data-key": fold }, element("summary", {}, row({ lines })), row({ rows }));
  return element(
    `${tap ? "button" : "div"}.${layout}.row`,
    { "data-own": own, ...(tap && behaviour(tap)) },
    lead && element("span.lead", {}, text(lead)),
    rarity ? element("span.frame", { "data-rarity": rarity }, src && picture(src, "icon")) : src && picture(src, "portrait"),
    lines && element("span.words", {}, ...lines.map((line) => element("span", {}, text(line)))),
    trail && element("span.trail", {}, text(trail)),
    buttons && element("div.buttons", {}, buttons.map(button)),
    rows && element("div.rows", {}, rows.map(row)),
  );
}

/**
 * @param {Span[]} spans
 * @returns {(string | HTMLElement)[]}
 */
const text = (spans) => spans.map(({ plain = "", style, inner }) => (inner ? element(`span.${style}`, {}, text(inner)) : plain));

/** @param {Button} action */
const behaviour = (action) => ({
  "data-call": action.call,
  "data-go": action.go,
  [action.go ? "aria-current" : "aria-pressed"]: action.chosen,
  "aria-busy": isWaiting(action),
  onclick: (/** @type {Event} */ event) => press(action, event.currentTarget),
});

/** @param {Button} action */
function button(action) {
  const locked = action.locked || action.dear;
  return element(
    action.main ? "button.button" : "button.button.quiet",
    { ...behaviour(action), "data-locked": locked },
    locked && "🔒 ",
    action.label,
  );
}

/** @param {Bar} bar */
const bar = ({ key, label, amount, fraction }) =>
  element(
    "div.bar",
    { "data-key": key },
    element("span", { "aria-hidden": "true" }, label),
    element("b", { "aria-hidden": "true" }, amount),
    element("progress", { max: 1, value: fraction, "aria-label": label, "aria-valuetext": amount }),
  );

// The pieces that several screens are made of.

/** @import {Child} from "./dom.js" */
/** @import {Button, Foe, Gauge, Item, List, Omen, Road, Slot, Valued} from "./types.js" */

import { element } from "./dom.js";
import { justPressed, press } from "./press.js";
import { go } from "./route.js";
import { figure, word } from "./words.js";

/**
 * A picture only adorns the words beside it, so it has none of its own.
 * @param {string} src
 * @param {string} [kind]
 */
export const picture = (src, kind = "icon") => element(`img.${kind}`, { src, alt: "", draggable: "false" });

/**
 * @param {string} title
 * @param {...Child} children
 */
export const section = (title, ...children) => element("section.card", { "data-key": title }, element("h2", {}, title), ...children);

/** @param {List<string>} lines */
export const notes = (lines) => lines?.map((line) => element("p.note", {}, line));

/** @param {string} text */
export const emptiness = (text) => element("p.emptiness", {}, text);

/** @param {Button} action */
export const button = (action) => styledButton(action, "button");

/** @param {Button} action */
export const quietButton = (action) => styledButton(action, "button.quiet");

/** @param {Button} action */
export function choice(action) {
  const made = styledButton(action, "button.choice");
  made.ariaPressed = String(Boolean(action.chosen));
  return made;
}

/**
 * @param {Button} action
 * @param {string} classes
 */
function styledButton(action, classes) {
  const attributes = { "data-call": action.call, "data-locked": action.locked, onclick: () => press(action) };
  return element(`button.${classes}`, attributes, action.locked && "🔒 ", action.label);
}

/** @param {...Child} buttons */
export const buttonRow = (...buttons) => element("div.buttons", {}, ...buttons);

/**
 * @param {string} kind
 * @param {string} label
 * @param {number} fraction
 * @param {string} [amount]
 */
export function bar(kind, label, fraction, amount = percent(fraction)) {
  return element(
    "div.bar",
    { "data-key": kind },
    element("span", { "aria-hidden": "true" }, label),
    element("b", { "aria-hidden": "true" }, amount),
    element("progress", { max: 1, value: fraction, "aria-label": label, "aria-valuetext": amount }),
  );
}

/**
 * Is 0 only when nothing is left, and 100 only when nothing is lost.
 * @param {number} fraction
 */
function percent(fraction) {
  const whole = Math.ceil(fraction * 100 - 1e-6);
  return `${fraction > 0 && fraction < 1 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Gauge} gauge
 */
export const gaugeBar = (kind, label, { now, full }) => full > 0 && bar(kind, label, now / full, `${figure(now)} / ${figure(full)}`);

/** @param {Item} item */
export const itemIcon = (item) => element("span.frame", { "data-rarity": item.rarity }, picture(item.picture));

/**
 * @param {Item} item
 * @param {...Child} below
 */
export const itemLine = (item, ...below) =>
  element("span.line", {}, itemIcon(item), element("span.words", {}, element("b", {}, item.name), ...below));

/** @param {Item} item */
export const properties = (item) => element("small", {}, item.properties.join(", "));

/** @param {Valued} item */
export const verdict = (item) => [
  item.change && element("span.verdict", { "data-trend": item.trend }, item.change),
  item.hunt && element("span.verdict", { "data-trend": "hunt" }, item.hunt),
  ...item.notes.map((note) => element("small", {}, note)),
];

/** @param {Valued} item */
export const replaced = (item) =>
  element(
    "div.replaced",
    {},
    element("small", {}, item.replaces ? word("app.instead") : word("app.free_slot")),
    item.replaces?.map((old) => itemLine(old, properties(old))),
  );

/**
 * @param {Item} item
 * @param {...Child} below
 */
export const itemLink = (item, ...below) =>
  element("button.row", { "data-key": item.id, onclick: () => justPressed() || go("item", item.id) }, itemLine(item, ...below));

/** @param {Slot} slot */
export const slotRow = ({ name, item }) =>
  item
    ? itemLink(item, properties(item))
    : element("div.line.vacant", { "data-key": name }, element("span.frame"), element("small", {}, `${name}: ${word("app.empty_slot")}`));

/** @param {Foe} foe */
export const traits = (foe) => [
  foe.weakness && element("p.trait", {}, foe.weakness),
  ...(foe.quirks ?? []).map((quirk) => element("p.trait", {}, "🎲 ", element("b", {}, heading(quirk.name)), quirk.description)),
];

/** @param {Omen | null} omen */
export const omenCard = (omen) =>
  omen &&
  element(
    "section.omen.card",
    {},
    element("div.line", {}, picture(omen.picture, "portrait"), element("h2", {}, omen.when)),
    traits(omen),
    omen.advice && element("p.trait", {}, omen.advice),
  );

/** @param {Road | null} road */
export const roadCard = (road) =>
  road && section(`🧭 ${word("app.road")}`, element("p", {}, road.text), buttonRow(road.choices.map(choice)));

/**
 * Ends a name with a full stop, unless it has a mark of its own.
 * @param {string} name
 */
function heading(name) {
  return /[.!?…]$/.test(name) ? `${name} ` : `${name}. `;
}

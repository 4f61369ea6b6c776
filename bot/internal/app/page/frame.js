// What surrounds a screen: the header above, and the tabs below.

/** @import {Child} from "./dom.js" */
/** @import {Screen} from "./types.js" */

import { byId, element, update } from "./dom.js";
import { go } from "./route.js";
import { figure, word } from "./words.js";

/**
 * Draws the whole page. Without a header there is no chat, and so no tabs.
 * @param {{name: string, header?: Screen, tab?: string, goBack?: () => void}} frame
 * @param {Child[]} content
 */
export function draw({ name, header, tab, goBack }, content) {
  const top = element(
    "header.top",
    {},
    goBack && element("button.back", { "aria-label": word("app.back"), onclick: goBack }, "‹"),
    element("h1", {}, header?.company ?? (name === "heroes" ? word("app.my_heroes") : word("app.name"))),
    header && element("span.pill", {}, `${word("app.level_short")} ${header.level}`),
    header && element("span.pill.purse", {}, figure(header.gold), element("span", { role: "img", "aria-label": word("app.gold") }, " 💰")),
  );
  const links = header?.tabs.map(({ route, icon, label }) =>
    element(
      "button",
      { "data-tab": route, "aria-current": route === tab && "page", onclick: () => go(route) },
      element("span", { "aria-hidden": "true" }, icon),
      label,
    ),
  );
  const main = element("main", { "data-screen": name, tabindex: -1 }, ...content);
  const focused = document.activeElement;
  update(byId("app"), element("div", {}, top, main, header && element("nav.tabs", { "aria-label": word("app.tabs") }, links)));
  if (focused && !focused.isConnected) document.querySelector("main")?.focus({ preventScroll: true });
}

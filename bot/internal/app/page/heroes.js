// The list of a person's heroes.

/** @import {Heroes} from "./types.js" */

import { picture } from "./cards.js";
import { element } from "./dom.js";
import { enter } from "./route.js";
import { notice } from "./states.js";
import { figure, word } from "./words.js";

/** @param {Heroes} list */
export function heroesScreen({ heroes }) {
  if (!heroes) return [notice("art/hero", word("app.no_heroes_title"), word("app.no_heroes"))];
  return heroes.map((hero) =>
    element(
      "button.listed.card",
      { "data-key": hero.chat, onclick: () => enter(hero.chat) },
      picture(hero.picture, "portrait"),
      element(
        "span.words",
        {},
        element("b", {}, hero.company),
        element("small", {}, `${word("app.level")} ${hero.level} · ${figure(hero.gold)} 💰`),
        hero.private && element("small", {}, word("app.private_chat")),
      ),
    ),
  );
}

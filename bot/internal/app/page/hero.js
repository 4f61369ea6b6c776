// The hero's sheet, their callings, and the list of a person's heroes.

/** @import {Calling, Hero, Heroes, Path, Slot, Talent} from "./types.js" */

import { element } from "./dom.js";
import { button, buttonRow, choice, gaugeBar, itemIcon, notes, picture, quietButton, section } from "./parts.js";
import { enter, go } from "./route.js";
import { notice } from "./states.js";
import { figure, word } from "./words.js";

/** @param {Hero} hero */
export const heroScreen = (hero) => [
  element(
    "section.sheet.card",
    {},
    element("div.pedestal", {}, picture(hero.picture, "bob"), element("div.outfit", {}, hero.slots.map(wornIcon))),
    element("h2", {}, element("bdi", {}, hero.name)),
    element("p.note", {}, [`${word("app.level")} ${hero.level}`, hero.calling, hero.title].filter(Boolean).join(" · ")),
    gaugeBar("xp", word("app.xp"), hero.xp),
    element("button.button.quiet", { "data-go": "path", onclick: () => go("path") }, `🎭 ${word("app.path")}`),
  ),
  hero.news.length > 0 &&
    element(
      "section.news.card",
      {},
      element("h2", {}, hero.news[0]),
      hero.news.slice(1).map((line) => element("p", {}, line)),
      quietButton(hero.seen),
    ),
  section(
    word("app.stats"),
    element("p", {}, hero.combat),
    element(
      "ul.chips",
      {},
      hero.stats.map((stat) => element("li", {}, stat)),
    ),
    notes(hero.notes),
  ),
  section(
    word("app.last_hit"),
    hero.why.map(({ by, text }) => (by ? element("p.term", {}, element("b", {}, by), element("span", {}, text)) : element("p", {}, text))),
  ),
];

/** @param {Slot} slot */
const wornIcon = ({ name, item }) =>
  item
    ? element("button", { "aria-label": `${name}: ${item.name}`, title: item.name, onclick: () => go("item", item.id) }, itemIcon(item))
    : element("span.frame", { role: "img", "aria-label": `${name}: ${word("app.empty_slot")}`, title: name });

/** @param {Path} path */
export const pathScreen = (path) => [
  path.note && element("p.note.wide", {}, path.note),
  ...(path.callings ?? []).map(callingCard),
  section(word("app.titles"), path.titles && buttonRow(path.titles.map(choice)), notes(path.unearned)),
];

/** @param {Calling} calling */
const callingCard = (calling) =>
  element(
    "details.calling.card",
    { "data-key": calling.name, open: calling.own && "" },
    element(
      "summary.line",
      {},
      picture(calling.picture, "portrait"),
      element(
        "span.words",
        {},
        element("b", {}, calling.name, " ", calling.own && element("span.badge", {}, word("app.own_calling"))),
        element("small", {}, calling.description),
      ),
    ),
    element("p", {}, calling.perk),
    calling.steps?.map((step) =>
      element("div.step", {}, element("h2", {}, step.name), element("div.talents", {}, step.talents.map(talentCard))),
    ),
    calling.take && button(calling.take),
  );

/** @param {Talent} talent */
function talentCard({ name, description, worth, take }) {
  const card = take ? choice({ ...take, label: "" }) : element("div");
  card.classList.add("talent");
  card.append(element("b", {}, name), element("span", {}, description), element("i", {}, worth));
  return card;
}

/** @param {Heroes} list */
export function heroesScreen({ heroes }) {
  if (!heroes) return [notice("art/hero", word("app.no_heroes_title"), word("app.no_heroes"))];
  return heroes.map((hero) =>
    element(
      "button.listed.card.line",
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

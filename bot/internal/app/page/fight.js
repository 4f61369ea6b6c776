// The live fight.

/** @import {Fight, Fighter, Hit, Monster, Skill} from "./types.js" */

import { element } from "./dom.js";
import { bar, button, buttonRow, emptiness, gaugeBar, notes, omenCard, picture, quietButton, roadCard, section, traits } from "./parts.js";
import { knock } from "./telegram.js";
import { figure, word } from "./words.js";

const kindIcons = { text: "💬", link: "🔗", sticker: "🎭", photo: "📷", audio: "🎤" };

const kindNames = () => ({
  text: word("kind.text"),
  link: word("kind.link"),
  sticker: word("kind.sticker"),
  photo: word("kind.photo"),
  audio: word("kind.audio"),
});

/** How many hits fly over the monster at once, and how many are listed. */
const flying = 4;
const listed = 5;

/**
 * @param {Fight} fight
 * @param {Fight} [before] The state that is on the screen, if one is.
 */
export function fightScreen(fight, before) {
  const hits = fight.hits ?? [];
  const seen = before ? (before.hits?.[0]?.number ?? 0) : Number.POSITIVE_INFINITY;
  const own = hits.find((hit) => hit.own && hit.number > seen);
  if (own) knock(own.crit ? "heavy" : "light");
  return [
    arena(fight, hits, seen),
    section(
      word("app.hits"),
      hits.length === 0 && emptiness(word("app.no_hits")),
      element("div.hits", { role: "log", "aria-label": word("app.hits") }, hits.slice(0, listed).map(hitRow)),
      fight.lapsed && element("p.note", {}, word("app.lapsed")),
    ),
    section(word("app.skills"), fighterState(fight.fighter), fight.skills?.map(skillRow) ?? emptiness(word("skills.none"))),
    omenCard(fight.omen),
    roadCard(fight.road),
    fight.lately.length > 0 &&
      section(
        word("app.lately"),
        fight.lately.map((line) => element("p", {}, line)),
      ),
  ];
}

/**
 * @param {Fight} fight
 * @param {Hit[]} hits
 * @param {number} seen The number of the latest hit that has been shown.
 */
function arena({ monster, scenery, place }, hits, seen) {
  const struck = hits[0]?.number > seen && (hits[0].number % 2 === 0 ? "left" : "right");
  return element(
    "section.arena.card",
    { "data-rank": monster?.rank },
    element(
      "div.stage",
      {},
      picture(scenery, "scenery"),
      monster &&
        element("div.foe", { "data-key": monster.number }, element("div", { "data-struck": struck }, picture(monster.picture, "bob"))),
      element("div.sparks", { "aria-hidden": "true" }, sparks(hits, seen)),
      place && element("span.place", {}, place),
    ),
    monster ? plate(monster) : emptiness(word("app.no_monster")),
  );
}

/** The hits that came while the page was open, and so are shown flying. */
const landed = new Set();

/**
 * @param {Hit[]} hits
 * @param {number} seen
 */
function sparks(hits, seen) {
  if (seen === Number.POSITIVE_INFINITY) landed.clear();
  const shown = hits.slice(0, flying).filter((hit) => hit.number > seen || landed.has(hit.number));
  landed.clear();
  return shown.map((hit) => {
    landed.add(hit.number);
    const attributes = { "data-key": hit.number, "data-lane": hit.number % flying, "data-crit": hit.crit };
    return element("span.spark", attributes, `${kindIcons[hit.kind]} −${figure(hit.damage)}`);
  });
}

/** @param {Monster} monster */
function plate(monster) {
  const rank = { elite: `⭐ ${word("app.elite")}`, boss: `👑 ${word("app.boss")}` }[monster.rank];
  return element(
    "div.plate",
    { "data-key": monster.number },
    element("div.name", {}, element("h2", {}, monster.name), rank && element("span.badge", {}, rank), element("small", {}, monster.type)),
    bar("health", word("app.health"), monster.health),
    monster.shield >= 0.005 && bar("shield", word("app.shield"), monster.shield),
    monster.rank === "boss" && bar("resolve", word("app.resolve"), monster.resolve),
    monster.greeting && element("p.quote", {}, `— ${monster.greeting}`),
    traits(monster),
    monster.effects && element("p.trait", {}, monster.effects),
  );
}

/** @param {Hit} hit */
const hitRow = (hit) =>
  element(
    "div.hit",
    { "data-key": hit.number, "data-own": hit.own },
    element("span", { role: "img", "aria-label": kindNames()[hit.kind] }, kindIcons[hit.kind]),
    element("bdi", {}, hit.name),
    hit.crit && element("span.badge", {}, word("app.crit")),
    element("b", {}, `−${figure(hit.damage)}`),
  );

/** @param {Fighter} fighter */
const fighterState = (fighter) =>
  element(
    "div.fighter",
    {},
    element(
      "div.gauges",
      {},
      gaugeBar("life", word("app.health"), fighter.health),
      gaugeBar("mana", word("app.mana"), fighter.mana),
      gaugeBar("shield", word("app.shield"), fighter.shield),
    ),
    notes(fighter.notes),
  );

/** @param {Skill} skill */
function skillRow({ name, description, cost, outcome, buttons: [own, ...friends] }) {
  return element(
    "div.skill",
    { "data-key": name },
    element("span.words", {}, element("span", {}, outcome), element("small", {}, description)),
    button({ ...own, label: `${own.label} ${cost}` }),
    friends.length > 0 && buttonRow(friends.map(quietButton)),
  );
}

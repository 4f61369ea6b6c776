// What moves in the live fight: the stage, and the list of hits.

/** @import {Card, Hit, Stage} from "./types.js" */

import { card, picture } from "./cards.js";
import { element } from "./dom.js";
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
 * @param {Card[]} cards
 * @param {Stage} stage
 * @param {Stage} [before] The one that is on the screen, if one is.
 */
export function liveCards(cards, stage, before) {
  const hits = stage.hits ?? [];
  const seen = before ? (before.hits?.[0]?.number ?? 0) : Number.POSITIVE_INFINITY;
  const own = hits.find((hit) => hit.own && hit.number > seen);
  if (own) knock(own.crit ? "heavy" : "light");
  /** @type {Record<string, HTMLElement>} */
  const moving = {
    arena: arena(stage, hits, seen),
    feed: element("div.hits", { role: "log", "aria-label": word("app.hits") }, hits.slice(0, listed).map(hitRow)),
  };
  return cards.map((each) => card(each, moving[each.layout ?? ""]));
}

/**
 * @param {Stage} stage
 * @param {Hit[]} hits
 * @param {number} seen The number of the latest hit that has been shown.
 */
function arena({ monster, picture: portrait, rank, scenery, place }, hits, seen) {
  const struck = hits[0]?.number > seen && (hits[0].number % 2 === 0 ? "left" : "right");
  return element(
    "div.stage",
    { "data-rank": rank },
    picture(scenery, "landscape"),
    portrait && element("div.foe", { "data-key": monster }, element("div", { "data-struck": struck }, picture(portrait, "bob"))),
    element("div.sparks", { "aria-hidden": "true" }, sparks(hits, seen)),
    place && element("span.place", {}, place),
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

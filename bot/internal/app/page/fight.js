// What moves in the live fight: the stage, and the list of hits.

/** @import {Card, Ended, Hit, Stage} from "./types.js" */

import { card, picture } from "./cards.js";
import { element } from "./dom.js";
import { reload } from "./route.js";
import { buzz, knock } from "./telegram.js";
import { figure, word } from "./words.js";

const kindIcons = { text: "💬", link: "🔗", sticker: "🎭", photo: "📷", audio: "🎤", skill: "✨" };

const kindNames = () => ({
  text: word("kind.text"),
  link: word("kind.link"),
  sticker: word("kind.sticker"),
  photo: word("kind.photo"),
  audio: word("kind.audio"),
  skill: word("app.skill"),
});

/** How many hits fly over the monster at once, and how many are listed. */
const flying = 4;
const listed = 5;

/** How long the end of a fight stays on the stage. A boss's has more to read. */
const endShown = 3000;
const bossEndShown = 6000;

/**
 * The fight whose end is on the stage, and the stage as it was before that.
 * @type {{ended: Ended, stage: Stage} | undefined}
 */
let closing;
let closingTimer = 0;

/**
 * Begins to show the end of a fight if its monster is the one on the screen.
 * @param {Stage} stage
 * @param {Stage} [before]
 */
function followEnd({ ended }, before) {
  if (!before) closing = undefined;
  if (closing || !ended || ended.monster !== before?.monster) return;
  closing = { ended, stage: before };
  buzz(ended.won ? "success" : "error");
  clearTimeout(closingTimer);
  const close = () => {
    closing = undefined;
    if (document.querySelector(".verdict")) reload();
  };
  closingTimer = setTimeout(close, before.rank === "boss" ? bossEndShown : endShown);
}

/** @param {Stage} stage */
const latestHit = ({ hits, ended }) => hits?.[0]?.number ?? ended?.hits?.[0]?.number ?? 0;

/**
 * @param {Card[]} cards
 * @param {Stage} stage
 * @param {Stage} [before] The one that the server sent last, if the fight is on the screen.
 */
export function liveCards(cards, stage, before) {
  followEnd(stage, before);
  const ended = closing?.ended;
  const hits = (ended ?? stage).hits ?? [];
  const seen = before ? latestHit(before) : Number.POSITIVE_INFINITY;
  const own = hits.find((hit) => hit.own && hit.number > seen);
  if (own) knock(own.crit ? "heavy" : "light");
  if (before && stage.blow && stage.blow !== before.blow) buzz("warning");
  /** @type {Record<string, HTMLElement>} */
  const moving = {
    arena: arena(closing?.stage ?? stage, hits, seen, ended),
    feed: element("div.hits", { role: "log", "aria-label": word("app.hits") }, hits.slice(0, listed).map(hitRow)),
  };
  return cards.map((each) => card(ended?.cards.find(({ layout }) => layout === each.layout) ?? each, moving[each.layout ?? ""]));
}

/**
 * @param {Stage} stage
 * @param {Hit[]} hits
 * @param {number} seen The number of the latest hit that has been shown.
 * @param {Ended} [ended]
 */
function arena({ monster, picture: portrait, rank, scenery, place, blow }, hits, seen, ended) {
  const struck = hits[0]?.number > seen && (hits[0].number % 2 === 0 ? "left" : "right");
  const fate = ended && (ended.won ? "fallen" : "gone");
  return element(
    "div.stage",
    { "data-rank": rank, "data-pose": fate ?? (blow ? "winding" : undefined) },
    picture(scenery, "landscape"),
    portrait && element("div.foe", { "data-key": monster }, element("div", { "data-struck": struck }, picture(portrait, "bob"))),
    element("div.sparks", { "aria-hidden": "true" }, sparks(hits, seen)),
    place && element("span.place", {}, place),
    ended && element("strong.verdict", { role: "alert" }, ended.verdict),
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

// The camp.

/** @import {Building, Camp, Works} from "./types.js" */

import { element } from "./dom.js";
import { bar, button, buttonRow, choice, notes, picture, roadCard, section } from "./parts.js";
import { word } from "./words.js";

/** @param {Camp} camp */
export const campScreen = (camp) => [
  element(
    "section.panorama.card",
    {},
    picture(camp.picture, "scenery"),
    camp.notes.length > 0 && element("div.plate", {}, notes(camp.notes)),
  ),
  camp.works && worksCard(camp.works),
  roadCard(camp.road),
  camp.preys && section(`🏹 ${word("app.prey")}`, buttonRow(camp.preys.map(choice))),
  camp.buildings && section(word("app.buildings"), camp.buildings.map(buildingRow)),
];

/** @param {Works} works */
const worksCard = (works) =>
  element(
    "section.works.card",
    {},
    element(
      "div.line",
      {},
      picture(works.picture, "portrait"),
      element("span.words", {}, element("h2", {}, works.name), element("small", {}, works.note)),
    ),
    bar("works", word("app.works"), works.done),
    works.give && button(works.give),
  );

/** @param {Building} building */
const buildingRow = (building) =>
  element(
    "div.building.line",
    { "data-key": building.name },
    picture(building.picture, "portrait"),
    element(
      "span.words",
      {},
      element("b", {}, building.name, " ", building.level > 0 && element("span.badge", {}, `${word("app.level_short")} ${building.level}`)),
      element("small", {}, building.description),
      building.vote && choice(building.vote),
    ),
  );

// The shop, the bag, and one item.

/** @import {Affix, Bag, Offer, Owned, Shop, Sold} from "./types.js" */

import { element } from "./dom.js";
import {
  button,
  buttonRow,
  emptiness,
  itemIcon,
  itemLine,
  itemLink,
  notes,
  omenCard,
  quietButton,
  replaced,
  section,
  slotRow,
  verdict,
} from "./parts.js";
import { word } from "./words.js";

/** @param {Shop} shop */
export function shopScreen(shop) {
  const shelf = [...shop.offers, ...(shop.sold ?? [])].sort((a, b) => a.place - b.place);
  return [
    omenCard(shop.omen),
    ...shelf.map((place) => ("buy" in place ? offerCard(place) : soldCard(place))),
    element("section.restock.card", {}, notes(shop.shop_notes), quietButton(shop.restock)),
  ];
}

/** @param {Offer} offer */
const offerCard = (offer) =>
  element(
    "article.offer.card",
    { "data-key": offer.place },
    itemLine(offer, element("small", {}, offer.about)),
    element("p", {}, offer.properties.join(", ")),
    replaced(offer),
    element(
      "div.deal",
      {},
      element("span.words", {}, verdict(offer)),
      (offer.trend === "better" || offer.hunt ? button : quietButton)(offer.buy),
    ),
  );

/** @param {Sold} sold */
const soldCard = ({ place, item, note }) =>
  element(
    "article.offer.sold.card",
    { "data-key": place },
    element("span.badge", {}, `✓ ${word("app.bought")}`),
    item && itemLink(item, element("small", {}, note)),
  );

/** @param {Bag} bag */
export const bagScreen = (bag) => [
  section(word("app.worn"), bag.slots.map(slotRow)),
  section(
    word("app.spare"),
    notes(bag.notes),
    bag.lots?.map(quietButton),
    bag.spare?.map((item) => itemLink(item, verdict(item))),
  ),
];

/** @param {Owned} owned */
export function itemScreen({ item, worn, buttons, sharpen, sharpening, affixes }) {
  if (!item) return [emptiness(word("app.gone"))];
  const [first, ...others] = buttons ?? [];
  return [
    element(
      "section.showcase.card",
      {},
      itemIcon(item),
      element("h2", {}, item.name),
      element("small", {}, item.about),
      item.lore && element("p.quote", {}, item.lore),
      element(
        "ul.chips",
        {},
        item.properties.map((property) => element("li", {}, property)),
      ),
      element("span.words", {}, verdict(item)),
      !worn && replaced(item),
      buttonRow((worn ? quietButton : button)(first), others.map(quietButton)),
    ),
    sharpen && element("section.sharpening.card", {}, element("p", {}, sharpening), button(sharpen)),
    affixes && section(`🔥 ${word("app.reforging")}`, element("p.note", {}, word("app.reforge_hint")), affixes.map(affixChoices)),
  ];
}

/** @param {Affix} affix */
const affixChoices = (affix) =>
  element(
    "details.affix",
    { "data-key": affix.name },
    element("summary", {}, affix.name),
    affix.choices.map(({ range, change, hunt, take }) =>
      element(
        "div.deal",
        {},
        element("span.words", {}, range, element("small", {}, change), hunt && element("small", {}, hunt)),
        quietButton(take),
      ),
    ),
  );

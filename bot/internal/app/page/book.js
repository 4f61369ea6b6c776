// The chronicle, the bestiary, the newspaper and the ranking.

/** @import {Bestiary, Chronicle, Newspaper, Standing, Top} from "./types.js" */

import { element } from "./dom.js";
import { buttonRow, emptiness, picture } from "./parts.js";
import { go, route } from "./route.js";
import { figure, word } from "./words.js";

/**
 * @param {string} label
 * @param {string} screen
 * @param {string} [argument] Without one, the link is current whatever the screen's is.
 */
function link(label, screen, argument) {
  const current = route.screen === screen && (argument === undefined || argument === route.argument);
  return element("button", { "data-go": screen, "aria-current": current && "page", onclick: () => go(screen, argument) }, label);
}

const parts = () =>
  element(
    "nav.segments.wide",
    { "aria-label": word("app.tab_book") },
    link(word("app.deeds"), "chronicle"),
    link(word("app.bestiary"), "bestiary"),
    link(word("app.newspaper"), "newspaper"),
    link(word("app.top"), "top"),
  );

/** @param {Chronicle} book */
export function chronicleScreen({ totals, deeds, page, more }) {
  /** @type {(label: string, to: number) => HTMLElement} */
  const turn = (label, to) => element("button.button.quiet", { onclick: () => go("chronicle", to) }, label);
  return [
    parts(),
    element(
      "section.deeds.card.wide",
      {},
      element("p.note", {}, totals),
      deeds?.map((deed) =>
        element("div.deed", {}, element("small", {}, deed.date), element("p", {}, deed.text), deed.picture && picture(deed.picture)),
      ) ?? emptiness(word("book.empty")),
      buttonRow(page > 0 && turn(word("app.newer"), page - 1), more && turn(word("app.older"), page + 1)),
    ),
  ];
}

/** @param {Bestiary} bestiary */
export const bestiaryScreen = ({ count, met }) => [
  parts(),
  element("p.note.wide", {}, count),
  element(
    "div.gallery.wide",
    {},
    met?.map((monster) =>
      element(
        "article.card",
        { title: monster.greeting },
        element("img.portrait", { loading: "lazy", src: monster.picture, alt: "" }),
        element("b", {}, monster.name),
        element("small", {}, `${word("app.score")} ${monster.won}:${monster.lost}`),
      ),
    ),
  ),
];

/** @param {Newspaper} paper */
export function newspaperScreen({ paragraphs }) {
  if (!paragraphs) return [parts(), emptiness(word("app.no_newspaper"))];
  const [masthead, ...columns] = paragraphs;
  return [
    parts(),
    element(
      "article.paper.card.wide",
      {},
      element("h2", {}, masthead.join(" ")),
      columns.map((lines) =>
        element(
          "div",
          {},
          lines.map((line) => element("p", {}, line)),
        ),
      ),
    ),
  ];
}

/** @param {Top} top */
export const topScreen = ({ standings, lapsed }) => [
  parts(),
  element(
    "section.ranking.card.wide",
    {},
    element("div.segments", {}, link(word("top.show_week"), "top", ""), link(word("top.show_all"), "top", "all")),
    standings?.map(standingRow) ?? emptiness(lapsed ? word("app.lapsed") : word("top.empty")),
  ),
];

/** @param {Standing} standing */
const standingRow = ({ place, name, title, picture: face, level, xp, own }) =>
  element(
    "div.standing.line",
    { "data-own": own },
    element("span.rank", {}, ["🥇", "🥈", "🥉"][place - 1] ?? place),
    picture(face),
    element(
      "span.words",
      {},
      element("b", {}, element("bdi", {}, name)),
      element("small", {}, `${word("app.level_short")} ${level} ${title}`),
    ),
    element("span.words.score", {}, element("b", {}, figure(xp)), element("small", {}, word("app.xp"))),
  );

// The screens that stand in for the game, each saying what to do.

/** @import {Refused} from "./api.js" */
/** @import {Child} from "./dom.js" */

import { byId, element } from "./dom.js";
import { press } from "./press.js";
import { go, reload } from "./route.js";
import { close, ownLanguage } from "./telegram.js";
import { word } from "./words.js";

/**
 * @param {string} picture
 * @param {string} title
 * @param {...Child} rest
 */
export const notice = (picture, title, ...rest) =>
  element(
    "div.notice.wide",
    { "data-key": title, role: "alert" },
    element("img.bob", { src: picture, alt: "" }),
    element("h2", {}, title),
    rest.map((part) => (typeof part === "string" ? element("p.note", {}, part) : part)).flat(2),
  );

/**
 * @param {string} label
 * @param {() => void} onclick
 */
const action = (label, onclick) => element("button.button", { onclick }, label);

export const waiting = () =>
  element("div.notice.wide.waiting", { role: "status" }, element("span.spinner"), element("p.note", {}, word("app.waiting")));

/**
 * It has no picture, since none could be loaded now.
 * @param {string} title
 * @param {string} text
 */
const outage = (title, text) =>
  element("div.offline.card.wide", { role: "alert" }, element("h2", {}, title), element("p", {}, text), action(word("app.retry"), reload));

export const offline = () => outage(`📡 ${word("app.offline_title")}`, word("app.offline"));

export const trouble = () => outage(`🛠 ${word("app.trouble_title")}`, word("app.trouble"));

/** Shows at once the notice that the page comes with, and only in the person's own language if it has that. */
export function showUnloaded() {
  const notice = byId("unloaded");
  const all = [...notice.querySelectorAll("p")];
  const own = all.find((each) => each.lang === ownLanguage.toLowerCase().split("-")[0]);
  if (own) notice.replaceChildren(own);
  notice.classList.add("now");
}

export const expired = () =>
  notice("art/monster?is=password", word("app.expired_title"), word("app.expired"), action(word("app.close"), close));

/** @param {Refused} why */
export function refused(why) {
  const toHeroes = action(word("app.my_heroes"), () => go("heroes"));
  if (why.sitsOut) {
    const comeBack = action(word("app.come_back"), () => press({ label: "", call: "come_back", body: "{}" }));
    toHeroes.classList.add("quiet");
    return notice("art/monster?is=night_cat", word("app.sits_out_title"), word("app.sits_out"), comeBack, toHeroes);
  }
  if (why.banned) return notice("art/monster?is=captcha", word("app.banned_title"), word("app.banned"), toHeroes);
  return notice("art/monster?is=captcha", word("app.refused_title"), word("app.refused"), toHeroes);
}

// The screens that stand in for the game, each saying what to do.

/** @import {Child} from "./dom.js" */

import { element } from "./dom.js";
import { go, reload } from "./route.js";
import { close } from "./telegram.js";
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

// No picture could be loaded now.
export const offline = () =>
  element(
    "div.offline.card.wide",
    { role: "alert" },
    element("h2", {}, `📡 ${word("app.offline_title")}`),
    element("p", {}, word("app.offline")),
    action(word("app.retry") || "↻", reload),
  );

export const expired = () =>
  notice("art/monster?is=password", word("app.expired_title"), word("app.expired"), action(word("app.close"), close));

/** @param {boolean} banned */
export const refused = (banned) =>
  notice(
    "art/monster?is=captcha",
    word(banned ? "app.banned_title" : "app.refused_title"),
    word(banned ? "app.banned" : "app.refused"),
    action(word("app.my_heroes"), () => go("heroes")),
  );

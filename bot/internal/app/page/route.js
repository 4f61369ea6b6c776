// Where the player is. A screen is named by its call, which may have a query, as in item?object=7.

import { recall, remember } from "./memory.js";
import { launchData, namesChat } from "./telegram.js";
import { leave } from "./trail.js";

/** @typedef {{screen: string, chat: string}} Route */

const kept = recall("route");

/** @type {Route} */
export const route = { screen: namesChat ? "fight" : "heroes", chat: "" };

// A reload returns to the same place; a new launch does not.
if (kept.get("launch") === launchData) {
  Object.assign(route, { screen: kept.get("screen"), chat: kept.get("chat") });
}

/** Hears "change" when the screen must be loaded again. */
export const changes = new EventTarget();

export const reload = () => changes.dispatchEvent(new Event("change"));

/** @param {string} screen */
export function go(screen) {
  if (screen !== route.screen) leave(route.screen);
  route.screen = screen;
  remember("route", new URLSearchParams({ ...route, launch: launchData }));
  reload();
}

/** @param {number} chat */
export function enter(chat) {
  route.chat = String(chat);
  go("fight");
}

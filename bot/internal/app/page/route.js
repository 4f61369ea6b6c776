// Where the player is. A screen may have an argument, such as an item's id or a page.

import { recall, remember } from "./memory.js";
import { launchData, namesChat } from "./telegram.js";

/** @typedef {{screen: string, argument: string, chat: string}} Route */

const kept = recall("route");

/** @type {Route} */
export const route = { screen: namesChat ? "fight" : "heroes", argument: "", chat: "" };

// A reload returns to the same place; a new launch does not.
if (kept.get("launch") === launchData) {
  Object.assign(route, { screen: kept.get("screen"), argument: kept.get("argument"), chat: kept.get("chat") });
}

/** Hears "change" when the screen must be loaded again. */
export const changes = new EventTarget();

export const reload = () => changes.dispatchEvent(new Event("change"));

/**
 * @param {string} screen
 * @param {string | number} [argument]
 */
export function go(screen, argument = "") {
  Object.assign(route, { screen, argument: String(argument) });
  remember("route", new URLSearchParams({ ...route, launch: launchData }));
  reload();
}

/** @param {number} chat */
export function enter(chat) {
  route.chat = String(chat);
  go("fight");
}

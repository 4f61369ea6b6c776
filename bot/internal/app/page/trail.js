// The screens that led to this one, each as the player left it, so that Back returns to the same place.

import { recall, remember } from "./memory.js";
import { launchData } from "./telegram.js";

/** @typedef {{screen: string, scroll: number, unfolded: (string | undefined)[]}} Stop */

const kept = recall("trail");

/** @type {Stop[]} */
let trail = kept.get("launch") === launchData ? JSON.parse(kept.get("stops") ?? "[]") : [];

/** @param {Stop[]} stops */
function keep(stops) {
  trail = stops;
  remember("trail", new URLSearchParams({ launch: launchData, stops: JSON.stringify(stops) }));
}

const folds = () => [...document.querySelectorAll("details")];

/** The screen from which the present one was opened, if any. */
export const cameFrom = () => trail[trail.length - 1]?.screen;

/**
 * Notes how a screen stands, unless it had not come yet.
 * @param {string} screen
 */
export function leave(screen) {
  if (document.querySelector("main")?.dataset.screen !== screen) return;
  const unfolded = folds().flatMap((fold) => (fold.open ? [fold.dataset.key] : []));
  keep([...trail.filter((stop) => stop.screen !== screen), { screen, scroll: scrollY, unfolded }]);
}

/**
 * Puts a screen that has just been drawn as it was left, or shows its top.
 * @param {string} screen
 * @param {boolean} isStart Whether the trail begins anew here, as it does on a tab.
 */
export function arrive(screen, isStart) {
  const stop = trail.find((each) => each.screen === screen);
  keep(isStart ? [] : trail.slice(0, stop && trail.indexOf(stop)));
  if (stop) for (const fold of folds()) fold.open = stop.unfolded.includes(fold.dataset.key);
  scrollTo(0, stop?.scroll ?? 0);
}

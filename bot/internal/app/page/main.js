// Loads the screen that the player is on, and keeps it up to date.

/** @import {Child} from "./dom.js" */
/** @import {Header} from "./types.js" */

import { call, Refused } from "./api.js";
import { bestiaryScreen, chronicleScreen, newspaperScreen, topScreen } from "./book.js";
import { campScreen } from "./camp.js";
import { fightScreen } from "./fight.js";
import { draw } from "./frame.js";
import { heroesScreen, heroScreen, pathScreen } from "./hero.js";
import { dismissQuestion, isAsking } from "./press.js";
import { changes, go, route } from "./route.js";
import { expired, offline, refused, waiting } from "./states.js";
import { connect, namesChat, ownLanguage, showBackButton } from "./telegram.js";
import { bagScreen, itemScreen, shopScreen } from "./trade.js";
import { hasWords, speak } from "./words.js";

/**
 * @typedef {object} Screen
 * @property {(view: never, before?: never) => Child[]} show Takes what the call returns, and what it returned before.
 * @property {string} [call] The screen's own name unless given, as is the tab.
 * @property {string} [tab]
 * @property {string} [argument] The name under which the route's argument is sent.
 * @property {string} [parent] Where the back button leads.
 */

/** @type {Record<string, Screen>} */
const screens = {
  heroes: { show: heroesScreen },
  fight: { show: fightScreen },
  hero: { show: heroScreen },
  path: { show: pathScreen, tab: "hero", parent: "hero" },
  shop: { show: shopScreen, call: "hero" },
  bag: { show: bagScreen },
  item: { show: itemScreen, tab: "bag", parent: "bag", argument: "id" },
  camp: { show: campScreen },
  chronicle: { show: chronicleScreen, argument: "page" },
  bestiary: { show: bestiaryScreen, tab: "chronicle" },
  newspaper: { show: newspaperScreen, tab: "chronicle" },
  top: { show: topScreen, tab: "chronicle", argument: "period" },
};

/** A screen that loads sooner than this needs no word about waiting. */
const patience = 250;
const shortestRetry = 1000;
const longestRetry = 15_000;

/** @type {Header | undefined} */
let header;
/** What is on the page: its place, and the view that it was drawn from. */
let shown = { place: "", view: /** @type {never | undefined} */ (undefined) };
let loading = new AbortController();

const parent = () => screens[route.screen].parent ?? (namesChat || route.screen === "heroes" ? undefined : "heroes");

function goBack() {
  const to = parent();
  if (!dismissQuestion() && to) go(to);
}

/**
 * @param {string} name
 * @param {Child[]} content
 */
const present = (name, content) =>
  draw({ name, header, tab: screens[route.screen].tab ?? route.screen, goBack: parent() ? goBack : undefined }, content);

const currentPlace = () => Object.values(route).join("/");

/** @param {Header} view */
function presentView(view) {
  const moved = shown.place !== currentPlace();
  header = route.screen === "heroes" ? undefined : view;
  if (header) route.chat = String(header.chat);
  present(route.screen, screens[route.screen].show(/** @type {never} */ (view), moved ? undefined : shown.view));
  if (moved) scrollTo(0, 0);
  shown = { place: currentPlace(), view: /** @type {never} */ (view) };
}

/**
 * Shows why a screen did not load, and reports whether to try again.
 * @param {unknown} error
 */
function presentFailure(error) {
  const status = error instanceof Refused ? error.status : 0;
  if (status === 401 || status === 403) {
    header = undefined;
    shown = { place: "", view: undefined };
    present("notice", [status === 401 ? expired() : refused(error instanceof Refused && error.banned)]);
    return false;
  }
  const view = shown.place === currentPlace() ? shown.view : undefined;
  if (!view || status !== 429) present("offline", [offline(), ...(view ? screens[route.screen].show(view, view) : [])]);
  return true;
}

/** Loads the screen once. The fight it loads again each time that moves, while the page is in sight. */
async function load() {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  const screen = screens[route.screen];
  showBackButton(Boolean(parent()));
  const slow = setTimeout(() => signal.aborted || shown.place === currentPlace() || present("waiting", [waiting()]), patience);
  let after = "";
  for (let retry = shortestRetry; !signal.aborted; ) {
    try {
      if (!hasWords()) await speak(ownLanguage);
      const query = { chat: route.chat, after, [screen.argument ?? "argument"]: route.argument };
      const view = await call(screen.call ?? route.screen, query, { signal });
      await speak(view.language);
      clearTimeout(slow);
      if (signal.aborted) return;
      presentView(view);
      if (!view.digest || document.hidden) return;
      [after, retry] = [view.digest, shortestRetry];
    } catch (error) {
      clearTimeout(slow);
      if (signal.aborted || !presentFailure(error)) return;
      await new Promise((resolve) => setTimeout(resolve, retry));
      [after, retry] = ["", Math.min(2 * retry, longestRetry)];
    }
  }
}

changes.addEventListener("change", load);
window.addEventListener("online", load);
document.addEventListener("visibilitychange", () => document.hidden || load());
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !(parent() || isAsking())) return;
  event.preventDefault();
  goBack();
});
connect(goBack);
load();

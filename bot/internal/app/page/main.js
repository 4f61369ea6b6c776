// Loads the screen that the player is on, and keeps it up to date.

/** @import {Child} from "./dom.js" */
/** @import {Heroes, Screen} from "./types.js" */

import { call, Refused } from "./api.js";
import { card } from "./cards.js";
import { liveCards } from "./fight.js";
import { draw } from "./frame.js";
import { heroesScreen } from "./heroes.js";
import { dismissQuestion, isAsking } from "./press.js";
import { changes, go, route } from "./route.js";
import { expired, offline, refused, showUnloaded, trouble, waiting } from "./states.js";
import { connect, namesChat, ownLanguage, showBackButton } from "./telegram.js";
import { arrive, cameFrom } from "./trail.js";
import { hasWords, speak } from "./words.js";

/** A screen that loads sooner than this needs no word about waiting. */
const patience = 250;
const shortestRetry = 1000;
const longestRetry = 15_000;

/**
 * The latest screen of a chat, whose frame stays while another loads.
 * @type {Screen | undefined}
 */
let header;
/** What is on the page: its place, and the view that it was drawn from. */
let shown = { place: "", view: /** @type {Screen | Heroes | undefined} */ (undefined) };
let loading = new AbortController();

const currentPlace = () => Object.values(route).join("/");

/** The view that is on the page, if it is of the place where the player is. */
const currentView = () => (shown.place === currentPlace() ? shown.view : undefined);

const isTab = () => header?.tabs.some((tab) => tab.route === route.screen);

/** Where the back button leads. */
function parent() {
  const above = !isTab() && (currentView() ? header?.back && (cameFrom() ?? header.back) : header?.tab);
  return above || (namesChat || route.screen === "heroes" ? undefined : "heroes");
}

function goBack() {
  const to = parent();
  if (!dismissQuestion() && to) go(to);
}

/**
 * @param {string} name
 * @param {Child[]} content
 */
function present(name, content) {
  showBackButton(Boolean(parent()));
  draw({ name, header, tab: isTab() ? route.screen : header?.tab, goBack: parent() ? goBack : undefined }, content);
}

/** @param {Screen | Heroes} view */
function contentOf(view) {
  if ("heroes" in view) return heroesScreen(view);
  const before = currentView();
  if (view.stage) return liveCards(view.cards, view.stage, before && "stage" in before ? before.stage : undefined);
  return view.cards.map((each) => card(each));
}

const chosenCard = () => document.querySelector(".card[data-chosen]");

/** @param {Screen | Heroes} view */
function presentView(view) {
  const [moved, content] = [!currentView(), contentOf(view)];
  header = "heroes" in view ? undefined : view;
  if (header) route.chat = String(header.chat);
  shown = { place: currentPlace(), view };
  const chosen = chosenCard();
  present(route.screen, content);
  if (moved) arrive(route.screen, isTab() ?? true);
  else if (chosenCard() !== chosen) chosenCard()?.scrollIntoView();
}

/**
 * Shows why a screen did not load, and reports whether to try again.
 * @param {unknown} error
 */
function presentFailure(error) {
  const status = error instanceof Refused ? error.status : 0;
  if (!hasWords()) {
    showUnloaded();
    return true;
  }
  if (status === 401 || status === 403) {
    header = undefined;
    shown = { place: "", view: undefined };
    present("notice", [status === 401 ? expired() : refused(/** @type {Refused} */ (error))]);
    return false;
  }
  const view = currentView();
  if (status !== 429) present("offline", [status ? trouble() : offline(), ...(view ? contentOf(view) : [])]);
  else if (!view) present("waiting", [waiting()]);
  return true;
}

/** Loads the screen once. The fight it loads again each time that moves, while the page is in sight. */
async function load() {
  loading.abort();
  loading = new AbortController();
  const { signal } = loading;
  const slow = setTimeout(() => signal.aborted || !hasWords() || currentView() || present("waiting", [waiting()]), patience);
  let after = "";
  for (let retry = shortestRetry; !signal.aborted; ) {
    try {
      if (!hasWords()) await speak(ownLanguage);
      const view = await call(route.screen, { chat: route.chat, after }, { signal });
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

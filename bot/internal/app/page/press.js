// What a button does: the screen that it opens, or its question, its call, and the word on how that went.

/** @import {Button} from "./types.js" */

import { call, Refused } from "./api.js";
import { byId, element } from "./dom.js";
import { go, reload, route } from "./route.js";
import { buzz, openLink } from "./telegram.js";
import { word } from "./words.js";

/** After a press the screen is drawn anew, so the second tap of a double one could land on another button. */
const doubleTap = 600;

/**
 * The button whose call is under way. Calls go one at a time, as each names the state that it expects.
 * @type {Button | undefined}
 */
let waiting;
let lastPress = Number.NEGATIVE_INFINITY;
let lastMove = Number.NEGATIVE_INFINITY;
let fading = 0;

/** @param {string} text */
function toast(text) {
  clearTimeout(fading);
  byId("toast").textContent = text;
  fading = setTimeout(() => byId("toast").replaceChildren(), 2500 + 40 * text.length);
}

/** @param {number} time */
const just = (time) => performance.now() - time < doubleTap;

export const justPressed = () => just(lastPress) || just(lastMove);

/** @type {((yes: boolean) => void) | undefined} */
let answer;

export const isAsking = () => answer !== undefined;

/** Answers an open question with no, and reports whether there was one. */
export function dismissQuestion() {
  const open = isAsking();
  answer?.(false);
  return open;
}

/**
 * Asks over the whole page. It uses no dialog element, which iOS lacks before 15.4.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
async function ask(question) {
  const [cover, opener] = [byId("question"), document.activeElement];
  const no = element("button.button.quiet", { onclick: () => justPressed() || answer?.(false) }, word("app.no"));
  const yes = element("button.button", { onclick: () => justPressed() || answer?.(true) }, word("app.yes"));
  cover.replaceChildren(
    element(
      "div",
      { role: "alertdialog", "aria-modal": "true", "aria-labelledby": "question-text" },
      element("p", { id: "question-text", tabindex: 0 }, question),
      element("div.buttons", {}, no, yes),
    ),
  );
  [cover.hidden, byId("app").inert] = [false, true];
  no.focus();
  const agreed = await new Promise((resolve) => {
    answer = resolve;
  });
  answer = undefined;
  [cover.hidden, byId("app").inert] = [true, false];
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  return agreed;
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refused)) return word("app.lost_answer");
  if (error.status === 401 || error.status === 403) return ""; // The screen that follows says why.
  if (error.status === 429) return word("app.too_fast");
  return error.status === 409 || error.status === 422 ? error.message : word("app.failed_answer");
}

/** @param {Button} button */
export const isWaiting = (button) => waiting !== undefined && button.call === waiting.call && button.body === waiting.body;

/**
 * @param {Button} button
 * @param {EventTarget | null} [pressed] Its element, which shows that it waits.
 */
export async function press(button, pressed) {
  if (isAsking() || just(lastPress)) return;
  if (button.url) {
    lastPress = performance.now();
    return openLink(button.url);
  }
  if (button.go) {
    lastMove = performance.now();
    return go(button.go);
  }
  if (!button.call || just(lastMove)) return;
  if (waiting) return toast(word("app.still_waiting"));
  lastPress = performance.now();
  if (button.question && !button.locked && !button.dear && !(await ask(button.question))) return;
  waiting = button;
  if (pressed instanceof Element) pressed.setAttribute("aria-busy", "true");
  document.body.classList.add("busy");
  const from = route.screen;
  let next = "";
  try {
    const done = await call(button.call, { chat: route.chat }, { body: button.body });
    next = done.go;
    toast(done.toast);
    buzz("success");
  } catch (error) {
    toast(explain(error));
    buzz("warning");
  }
  waiting = undefined;
  document.querySelector("button[aria-busy]")?.removeAttribute("aria-busy");
  lastPress = performance.now();
  document.body.classList.remove("busy");
  if (next && route.screen === from) go(next);
  else reload();
}

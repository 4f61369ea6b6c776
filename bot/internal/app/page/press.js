// What a button does: its question, its call, and the word on how that went.

/** @import {Button} from "./types.js" */

import { call, Refused } from "./api.js";
import { byId, element } from "./dom.js";
import { reload, route } from "./route.js";
import { buzz } from "./telegram.js";
import { word } from "./words.js";

/** After a press the screen is drawn anew, so the second tap of a double one could land on another button. */
const doubleTap = 600;

let busy = false;
let lastPress = Number.NEGATIVE_INFINITY;
let fading = 0;

/** @param {string} text */
function toast(text) {
  clearTimeout(fading);
  byId("toast").textContent = text;
  fading = setTimeout(() => byId("toast").replaceChildren(), 2500 + 40 * text.length);
}

export const justPressed = () => performance.now() - lastPress < doubleTap;

const dialog = /** @type {HTMLDialogElement} */ (byId("question"));

/** Answers an open question with no, and reports whether there was one. */
export function dismissQuestion() {
  const open = dialog.open;
  dialog.close();
  return open;
}

/**
 * @param {string} question
 * @returns {Promise<boolean>}
 */
function ask(question) {
  /** @param {string} value */
  const answer = (value) => () => justPressed() || dialog.close(value);
  dialog.replaceChildren(
    element("p", { id: "question-text", tabindex: 0 }, question),
    element(
      "div.buttons",
      {},
      element("button.button.quiet", { onclick: answer(""), autofocus: "" }, word("app.no")),
      element("button.button", { onclick: answer("yes") }, word("app.yes")),
    ),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true }));
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refused) || error.status >= 500) return word("app.lost_answer");
  if (error.status === 429) return word("app.too_fast");
  return error.status === 409 || error.status === 422 ? error.message : "";
}

/** @param {Button} button */
export async function press(button) {
  if (busy || justPressed()) return;
  lastPress = performance.now();
  if (button.question && !button.locked && !(await ask(button.question))) return;
  busy = true;
  document.body.classList.add("busy");
  try {
    toast((await call(button.call, { chat: route.chat }, { body: button.body })).toast);
    buzz("success");
  } catch (error) {
    toast(explain(error));
    buzz("warning");
  }
  busy = false;
  lastPress = performance.now();
  document.body.classList.remove("busy");
  reload();
}

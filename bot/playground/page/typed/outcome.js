// Tells, apart from the chat, what became of the visitor's last message. A group is
// spared such answers, so the page asks the Mini App's live fight instead.

/** @typedef {{missed: boolean, text: string, picture: string, health: number}} Outcome */

const strip = /** @type {HTMLElement} */ (document.getElementById("outcome"));
let asked = 0;

export function hideOutcome() {
  asked++;
  strip.replaceChildren();
}

/** @param {Promise<{data: string, chat: number}>} launching Settles once the bot has read the message. */
export async function showOutcome(launching) {
  const mine = ++asked;
  const { data, chat } = await launching;
  const response = await fetch(`/app/api/fight?chat=${chat}`, { headers: { Authorization: `tma ${data}` } });
  if (!response.ok) return;
  const { missed, text, picture, health } = /** @type {Outcome} */ ((await response.json()).stage.last);
  if (mine !== asked || !text) return;

  const words = document.createElement("span");
  words.append(text);
  strip.dataset.missed = String(missed);
  strip.replaceChildren(words);
  if (!picture) return;
  const portrait = Object.assign(document.createElement("img"), { src: `/app/${picture}`, alt: "" });
  const bar = Object.assign(document.createElement("progress"), { value: health, ariaHidden: "true" });
  strip.replaceChildren(portrait, words, bar);
}

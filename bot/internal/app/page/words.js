// The page's own words. The server finds in the scripts each key that is passed to
// word, and sends those messages, so a key must be written out in full.

import { Refused } from "./api.js";

/** @type {Record<string, string>} */
let words = {};
let spoken = "";

/** @param {string} language Any code. The server chooses the closest language that it has. */
export async function speak(language) {
  if (hasWords() && language === spoken) return;
  const response = await fetch(new URL(`${encodeURIComponent(language)}.json`, import.meta.url));
  if (!response.ok) throw new Refused(response.status, {});
  words = await response.json();
  spoken = response.headers.get("Content-Language") ?? language;
  document.documentElement.lang = spoken;
  document.title = word("app.name");
}

export const hasWords = () => spoken !== "";

/** @param {string} key */
export const word = (key) => words[key] ?? "";

/**
 * Writes a number as the server does, with thousands always set apart.
 * @param {number} amount
 */
export const figure = (amount) => amount.toLocaleString(spoken || undefined, { useGrouping: true });

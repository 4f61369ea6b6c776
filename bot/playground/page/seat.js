// Who the visitor is and where they are, and the requests made from there.

import { labels } from "./labels.js";

const asked = new URLSearchParams(location.search).get("lang");
const preferred = navigator.language.startsWith("ru") ? "ru" : "en";

// A reload keeps the seat. The page's id is new each time, or a duplicated tab would share it.
export const seat = { as: "dobrynya", chat: "group", lang: preferred, ...JSON.parse(sessionStorage.getItem("seat")), page: Math.random().toString(36).slice(2) };
if (Object.hasOwn(labels, asked)) seat.lang = asked;

export function takeSeat(change) {
  sessionStorage.setItem("seat", JSON.stringify(Object.assign(seat, change)));
}

export const label = (key) => labels[seat.lang][key];

export const address = (path) => `${path}?${new URLSearchParams(seat)}`;

export async function request(path, body, signal) {
  const response = await fetch(address(path), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export const formatDate = (seconds, options) => new Date(seconds * 1000).toLocaleString(seat.lang, options);

export const timeOfDay = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };

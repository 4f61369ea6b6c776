// Keeps the page in step with the server, and handles the controls around the chat.

import { renderComposer, resetComposer, send, startReply } from "./composer.js";
import { byId, element } from "./dom.js";
import { awaitAnswer, hold, renderFeed, resetFeed, scrollToMessage } from "./feed.js";
import { avatar } from "./message.js";
import { showAlert, showError, showToast } from "./notice.js";
import { formatDate, label, request, seat, timeOfDay } from "./seat.js";

const retryDelay = 1500;
const seenPrivate = new Map(); // for each person, the last post they have seen in their private chat

let view;
let watching = new AbortController();

// watch asks for one view after another. A hidden page does not, which lets the friends fall silent.
async function watch() {
  watching.abort();
  const { signal } = (watching = new AbortController());
  let revision = 0;
  while (!signal.aborted && !document.hidden) {
    try {
      view = { messages: [], menu: [], ...(await request("/view", { revision }, signal)) };
    } catch {
      if (signal.aborted) return;
      document.body.dataset.state = "offline";
      byId("chat-status").textContent = label("offline");
      revision = 0;
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
      continue;
    }
    // After a restart the server gives old ids to new messages.
    if (document.body.dataset.state === "offline") resetFeed();
    revision = view.revision;
    render();
  }
}

const chatTime = () => formatDate(Math.max(view.clock, Date.now() / 1000), { day: "numeric", month: "short", ...timeOfDay });

function render() {
  if (document.body.dataset.state !== "ready") renderPeople();
  document.body.dataset.state = "ready";
  byId("clock").textContent = chatTime();
  byId("chat-status").textContent = `${label(seat.chat === "group" ? "members" : "botBadge")} · ${chatTime()}`;
  byId("chatter").checked = byId("pause").ariaPressed = view.chatter;
  if (seat.chat === "private") seenPrivate.set(seat.as, view.lastPrivate);
  byId("private-news").hidden = view.lastPrivate <= (seenPrivate.get(seat.as) ?? 0);
  renderComposer(view);
  renderFeed(view);
}

function renderPeople() {
  const choice = (person) =>
    element(
      "button.entry",
      { "data-as": person.key, "aria-pressed": String(person.key === seat.as) },
      avatar(person),
      element("b", {}, person.name),
      person.key === "operator" && element("small", {}, label("operator")),
    );
  byId("people").replaceChildren(...view.people.map(choice));
  byId("speakers").replaceChildren(...view.people.map(choice));
}

function renderLabels() {
  document.documentElement.lang = seat.lang;
  document.title = `${label("bot")} · ${label("playground")}`;
  for (const named of document.querySelectorAll("[data-label]")) named.textContent = label(named.dataset.label);
  for (const hinted of document.querySelectorAll("[data-hint]")) hinted.title = hinted.ariaLabel = label(hinted.dataset.hint);
  for (const entry of document.querySelectorAll("[data-chat]")) entry.ariaPressed = entry.dataset.chat === seat.chat;
  const who = seat.chat === "group" ? "group" : "bot";
  byId("chat-title").textContent = label(who);
  byId("chat-avatar").textContent = document.querySelector(`nav [data-who="${who}"]`).textContent;
  byId("chat-avatar").dataset.who = who;
  byId("pause").hidden = seat.chat !== "group";
}

// sit changes the person, the chat or the language, and draws everything anew.
function sit(change) {
  Object.assign(seat, change);
  document.body.dataset.state = "loading";
  document.body.classList.remove("side-open");
  renderLabels();
  resetFeed();
  resetComposer();
  watch();
}

async function press(button) {
  if (view.chatter && seat.chat === "group") hold();
  awaitAnswer();
  button.ariaBusy = true;
  try {
    const message = Number(button.closest("[data-id]").dataset.id);
    const { text, alert } = await request("/press", { message, data: button.dataset.press });
    if (text) (alert ? showAlert : showToast)(text);
  } finally {
    button.ariaBusy = false;
  }
}

async function skip(minutes) {
  await request("/skip", { minutes });
  view.clock = (await request("/view", { revision: 0 })).clock;
  showToast(`${label("skipped")} ${chatTime()}`);
}

async function switchChatter(on) {
  await request("/chatter", { on });
  watch();
}

function switchLanguage() {
  sit({ lang: seat.lang === "ru" ? "en" : "ru" });
  history.replaceState(null, "", `?lang=${seat.lang}`);
}

const reply = (id) => startReply(view.messages.find((message) => message.id === Number(id)), view);

// What a tap does, by the nearest element that it lands in.
const taps = {
  "[data-press]": press,
  "[data-command]": ({ dataset }) => send("text", dataset.command),
  "[data-reply]": ({ dataset }) => reply(dataset.reply),
  "[data-goto]": ({ dataset }) => scrollToMessage(dataset.goto),
  "[data-as]": ({ dataset }) => sit({ as: dataset.as }),
  "[data-chat]": ({ dataset }) => sit({ chat: dataset.chat }),
  "[data-skip]": ({ dataset }) => skip(Number(dataset.skip)),
  "#chatter": (box) => switchChatter(box.checked),
  "#pause": () => switchChatter(!view.chatter),
  "#language": switchLanguage,
  "#open-side, #shade": () => document.body.classList.toggle("side-open"),
};

document.addEventListener("click", async ({ target }) => {
  for (const [selector, act] of Object.entries(taps)) {
    const tapped = target.closest(selector);
    if (!tapped) continue;
    try {
      await act(tapped);
    } catch (error) {
      showError(error);
    }
    return;
  }
});
document.addEventListener("visibilitychange", watch);

sit({});

// Keeps the page in step with the server, and handles the controls around the chat.

import { renderComposer, resetComposer, send, startReply } from "./composer.js";
import { byId, element } from "./dom.js";
import { awaitAnswer, hold, renderFeed, resetFeed, scrollToMessage } from "./feed.js";
import { avatar } from "./message.js";
import { showAlert, showError, showToast } from "./notice.js";
import { address, formatDate, label, request, seat, takeSeat, timeOfDay } from "./seat.js";
import { closeApp, openApp } from "./typed/miniapp.js";
import { hideOutcome } from "./typed/outcome.js";
import { addsToGroup, pickGroup } from "./typed/picker.js";

const retryDelay = 1500;
const seenPosts = new Map(); // the last post seen in each group, and in each person's private chat

let view;
let game;
let watching = new AbortController();

// watch asks for one view after another. A hidden page does not, which lets the friends fall silent.
async function watch() {
  watching.abort();
  const { signal } = (watching = new AbortController());
  let revision = 0;
  while (!signal.aborted && !document.hidden) {
    try {
      view = { messages: [], menu: [], ...(await request("/view", { revision, jumping: Boolean(view?.jump) }, signal)) };
    } catch {
      if (signal.aborted) return;
      document.body.dataset.state = "offline";
      byId("chat-status").textContent = label("offline");
      revision = 0;
      await new Promise((resolve) => setTimeout(resolve, retryDelay));
      continue;
    }
    if (view.game !== game) beginGame();
    revision = view.revision;
    render();
  }
}

// beginGame forgets an earlier run of the server, which gave the same ids to other messages.
function beginGame() {
  game = view.game;
  seenPosts.clear();
  resetFeed();
  hideOutcome();
  closeApp();
  const known = sessionStorage.getItem("game");
  sessionStorage.setItem("game", game);
  if (known && known !== game) showAlert(label("restarted"));
  // A newcomer brings their language, and a mere reload takes nobody's away.
  if (known !== game || sessionStorage.getItem("offered") !== seat.lang) offerLanguage().catch(showError);
}

function offerLanguage() {
  sessionStorage.setItem("offered", seat.lang);
  return request("/language", {});
}

const chatTime = () => formatDate(view.clock, { weekday: "short", day: "numeric", month: "short", ...timeOfDay });

function render() {
  if (document.body.dataset.state !== "ready") renderPeople();
  document.body.dataset.state = "ready";
  byId("clock").textContent = chatTime();
  const group = view.groups.find(({ key }) => key === seat.chat);
  byId("chat-status").textContent = chatTime();
  byId("no-bot").hidden = !group || group.hasBot;
  byId("chatter").checked = byId("pause").ariaPressed = view.chatter;
  markNews("private", seat.as, view.lastPrivate);
  for (const { key, lastPost } of view.groups) markNews(key, key, lastPost);
  byId("open-app").hidden = !view.hasApp;
  renderJump();
  renderComposer(view);
  if (!view.jump) renderFeed(view);
}

function markNews(chat, key, lastPost) {
  if (chat === seat.chat) seenPosts.set(key, lastPost);
  document.querySelector(`nav [data-chat="${chat}"] .news`).hidden = lastPost <= (seenPosts.get(key) ?? 0);
}

function renderJump() {
  if (!view.jump && !byId("jump").hidden) {
    resetFeed();
    showToast(`${label("skipped")} ${chatTime()}. ${label("jumped")}`);
  }
  byId("jump").hidden = !view.jump;
  byId("jump-progress").value = view.jump ? view.jump.done / view.jump.days : 0;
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
  const focused = byId("people").contains(document.activeElement);
  byId("people").replaceChildren(...view.people.map(choice));
  byId("speakers").replaceChildren(...view.people.map(choice));
  if (focused) byId("people").querySelector('[aria-pressed="true"]').focus();
}

function renderLabels() {
  document.documentElement.lang = seat.lang;
  document.title = `${label("bot")} · ${label("playground")}`;
  for (const named of document.querySelectorAll("[data-label]")) named.textContent = label(named.dataset.label);
  for (const hinted of document.querySelectorAll("[data-hint]")) hinted.title = hinted.ariaLabel = label(hinted.dataset.hint);
  for (const named of document.querySelectorAll("[data-name]")) named.ariaLabel = label(named.dataset.name);
  for (const entry of document.querySelectorAll("[data-chat]")) entry.ariaPressed = entry.dataset.chat === seat.chat;
  const who = seat.chat === "private" ? "bot" : seat.chat;
  byId("chat-title").textContent = label(who);
  byId("chat-avatar").textContent = document.querySelector(`nav [data-who="${who}"]`).textContent;
  byId("chat-avatar").dataset.who = who;
  byId("pause").hidden = seat.chat === "private";
}

// sit changes the person, the chat or the language, and draws everything anew.
function sit(change) {
  takeSeat(change);
  document.body.dataset.state = "loading";
  showSide(false);
  closeApp();
  hideOutcome();
  renderLabels();
  resetFeed();
  resetComposer();
  watch();
}

// showSide opens or closes the side panel of a narrow screen, and takes the focus along.
function showSide(open) {
  if (open === document.body.classList.contains("side-open")) return;
  document.body.classList.toggle("side-open", open);
  document.querySelector("main").inert = open;
  byId(open ? "language" : "open-side").focus();
}

async function press(button) {
  if (view.chatter && seat.chat !== "private") hold();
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

async function jump(days) {
  sit(await request("/jump", { days }));
}

async function addToGroup(link) {
  const chat = await pickGroup(link, view.groups, label);
  if (!chat) return;
  sit({ chat });
  await request("/add", { link });
}

async function launch(start) {
  openApp((await request("/launch", { start })).data, label("app"));
}

async function switchChatter(on) {
  await request("/chatter", { on });
  watch();
}

function switchLanguage() {
  sit({ lang: seat.lang === "ru" ? "en" : "ru" });
  history.replaceState(null, "", `?lang=${seat.lang}`);
  return offerLanguage();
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
  "[data-jump]": ({ dataset }) => jump(Number(dataset.jump)),
  "[data-start]": ({ dataset }) => launch(dataset.start),
  "[data-add]": ({ dataset }) => addToGroup(dataset.add),
  "#add-bot": () => request("/add", {}),
  "#to-text": () => byId(byId("start").hidden ? "text" : "start").focus(),
  "#chatter": (box) => switchChatter(box.checked),
  "#pause": () => switchChatter(!view.chatter),
  "#language": switchLanguage,
  "#open-side": () => showSide(true),
  "#shade": () => showSide(false),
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
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  showSide(false);
  if (byId("miniapp").contains(document.activeElement)) closeApp();
});
document.addEventListener("visibilitychange", watch);
window.addEventListener("telegramlink", ({ detail }) => addsToGroup(detail) && addToGroup(detail).catch(showError));
window.addEventListener("pagehide", () => navigator.sendBeacon(address("/leave"), "{}"));

sit({});

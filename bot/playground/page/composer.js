// The bottom of the chat: the text field, its sheets and replies.

import { byId, element } from "./dom.js";
import { awaitAnswer, follow } from "./feed.js";
import { author, quote } from "./message.js";
import { showError, showToast } from "./notice.js";
import { address, label, request, seat } from "./seat.js";
import { hideOutcome, showOutcome } from "./typed/outcome.js";
import { steerSuggestions } from "./typed/suggestions.js";

const stickers = [..."😂🔥👍😎🐸🦄🐙🦖🎃👻🤡💩🥳😱🤔😴🍩🌮🎸🏆💣🧨🪄🐉"];
const field = byId("text");

let menu = [];
let hasApp = false;
let replyTo = 0;

export function renderComposer(view) {
  const me = author(seat.as, view);
  byId("open-speakers").textContent = me.avatar;
  byId("open-speakers").dataset.who = me.key;
  field.placeholder = field.ariaLabel = `${label("placeholder")} ${me.name}…`;
  if (JSON.stringify(view.menu) !== JSON.stringify(menu)) {
    menu = view.menu;
    listCommands();
  }
  const unstarted = seat.chat === "private" && view.messages.length === 0;
  const started = !unstarted && document.activeElement === byId("start");
  byId("start").hidden = byId("empty").hidden = !unstarted;
  byId("composer").hidden = unstarted;
  if (started) field.focus();
  hasApp = view.hasApp && view.groups.find(({ key }) => key === seat.chat)?.hasBot !== false;
}

export function resetComposer() {
  cancelReply();
  openSheet(null);
}

export function startReply(message, view) {
  replyTo = message.id;
  byId("replying-quote").replaceChildren(...quote(message, view));
  byId("replying-quote").dataset.who = message.from;
  byId("replying").hidden = false;
  field.focus();
}

function cancelReply() {
  if (document.activeElement === byId("cancel-reply")) field.focus();
  replyTo = 0;
  byId("replying").hidden = true;
}

// send reports whether the message went.
export async function send(kind, text) {
  const body = { kind, text, replyTo };
  resetComposer();
  follow();
  const isCommand = text.startsWith("/");
  if (isCommand) awaitAnswer();
  try {
    await request("/say", body);
    if (isCommand || !hasApp) hideOutcome();
    else showOutcome(request("/launch", {})).catch(hideOutcome);
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

const mostFileBytes = 20 << 20;

async function sendFile(file) {
  resetComposer();
  if (file.size === 0 || file.size > mostFileBytes) return showToast(label("fileSize"));
  follow();
  awaitAnswer();
  const response = await fetch(`${address("/document")}&${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file });
  if (!response.ok) throw new Error(await response.text());
  if (seat.as !== "operator") showToast(label("operatorsFiles"));
}

async function submit(event) {
  event.preventDefault();
  const text = field.value.trim();
  if (!text) return;
  type("");
  if (!(await send("text", text)) && !field.value) type(text);
}

function type(text) {
  field.value = text;
  fitField();
}

function fitField() {
  field.style.height = "auto";
  field.style.height = `${field.scrollHeight}px`;
}

// openSheet shows one of the sheets above the field, or with null none.
function openSheet(id) {
  field.removeAttribute("aria-activedescendant");
  for (const opener of document.querySelectorAll("[data-sheet]")) {
    const sheet = byId(opener.dataset.sheet);
    if (sheet.id !== id && sheet.contains(document.activeElement)) opener.focus();
    opener.ariaExpanded = sheet.id === id;
    sheet.hidden = sheet.id !== id;
  }
}

const typedCommand = () => field.value.match(/^\/(\w*)$/)?.[1].toLowerCase();

// listCommands fills the menu with the commands that start with what is typed, and counts them.
function listCommands() {
  const matching = menu.filter(({ command }) => command.startsWith(typedCommand() ?? ""));
  const entries = matching.map(({ command, description }) =>
    element(
      "button",
      { id: `command-${command}`, role: "option", "data-command": `/${command}`, onclick: () => typedCommand() !== undefined && type("") },
      element("b", {}, `/${command}`),
      element("span", {}, description),
    ),
  );
  byId("commands").replaceChildren(...(menu.length ? entries : [element("p", {}, label("noCommands"))]));
  return matching.length;
}

const anyOf = (list) => list[Math.floor(Math.random() * list.length)];

const madeUp = {
  photo: () => anyOf(label("photos")),
  audio: () => anyOf(label("recordings")),
  link: () => `${label("linkIntro")} https://example.org/${Math.random().toString(36).slice(2, 8)}`,
};

byId("stickers").append(
  ...stickers.map((emoji) => element("button", { "data-send": "sticker", onclick: () => send("sticker", emoji) }, emoji)),
);
for (const button of byId("attachments").querySelectorAll("[data-send]")) {
  button.addEventListener("click", () => send(button.dataset.send, madeUp[button.dataset.send]()));
}
byId("attach-file").addEventListener("click", () => byId("file").click());
byId("file").addEventListener("change", ({ target }) => {
  if (target.files.length > 0) sendFile(target.files[0]).catch(showError);
  target.value = ""; // so that the same file can be chosen again, once it is edited
});
byId("composer").addEventListener("submit", submit);
byId("start").addEventListener("click", () => send("text", "/start"));
byId("cancel-reply").addEventListener("click", cancelReply);
field.addEventListener("input", () => {
  fitField();
  openSheet(typedCommand() !== undefined && listCommands() > 0 ? "commands" : null);
});
field.addEventListener("keydown", (event) => {
  if (steerSuggestions(event, field, byId("commands"))) return;
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) submit(event);
});
document.addEventListener("click", ({ target }) => {
  const id = target.closest("[data-sheet]")?.dataset.sheet;
  if (id === "commands") listCommands();
  if (id) openSheet(byId(id).hidden ? id : null);
  else if (!target.closest("footer")) openSheet(null);
  if (id && !byId(id).hidden) byId(id).querySelector("button")?.focus();
});
document.addEventListener("keydown", (event) => event.key === "Escape" && resetComposer());

// On a phone the focus would raise a keyboard over the greeting.
if (matchMedia("(hover: hover)").matches) field.focus();

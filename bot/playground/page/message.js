// One message, as a row of the feed. Taps on it are handled by its data- attributes.

import { element } from "./dom.js";
import { isWebAddress, renderText, renderTree } from "./markup.js";
import { address, formatDate, label, seat, timeOfDay } from "./seat.js";
import { startOf } from "./typed/miniapp.js";
import { addsToGroup } from "./typed/picker.js";

export function author(key, view) {
  return view.people.find((person) => person.key === key) ?? { key, name: label("bot"), avatar: "⚔️" };
}

export const avatar = (person) => element("span.avatar", { "data-who": person.key }, person.avatar);

// quote sums a message up in two short lines.
export function quote(message, view) {
  const summary = message.kind === "text" || message.kind === "link" ? message.text : `${label(message.kind)} · ${message.file?.name ?? message.text}`;
  return [element("b", {}, author(message.from, view).name), element("span", {}, summary.slice(0, 120))];
}

export function renderMessage(message, view) {
  const from = author(message.from, view);
  const answered = view.messages.find((other) => other.id === message.replyTo);
  const badge = { bot: label("botBadge"), operator: label("operator") }[from.key];
  const bubble = element(
    "div.bubble",
    {},
    element("div.author", { "data-who": from.key }, element("b", {}, from.name), badge && element("small", {}, badge)),
    answered && element("button.quote", { "data-goto": answered.id, "data-who": answered.from }, quote(answered, view)),
    picture(message),
    element("div.text", {}, words(message), stamp(message)),
  );
  return element(
    "article.message",
    {
      "data-id": message.id,
      "data-from": from.key,
      "data-kind": message.kind,
      "data-mine": from.key === seat.as && "",
      "data-ephemeral": message.ephemeral && "",
      "data-edited": message.edited && "",
    },
    avatar(from),
    element("div.body", {}, bubble, message.keyboard?.map((row) => element("div.keys", {}, row.map(key)))),
    element("button.reply", { "data-reply": message.id, title: label("reply"), "aria-label": label("reply") }),
  );
}

function stamp(message) {
  return element(
    "small.stamp",
    {},
    message.ephemeral && element("span.only-you", {}, label("onlyYou")),
    message.edited && `${label("edited")} `,
    formatDate(message.date, timeOfDay),
  );
}

// A person's photo is an emoji and a caption, with a space between them.
const splitPhoto = (text) => text.match(/^(\S*)\s*(.*)$/s).slice(1);

function words(message) {
  if (message.from === "bot") return renderTree(message.tree);
  switch (message.kind) {
    case "sticker":
      return [];
    case "photo":
      return splitPhoto(message.text)[1];
    case "audio":
      return element("i.transcript", {}, message.text);
    default:
      return renderText(message.text);
  }
}

function picture(message) {
  switch (message.kind) {
    case "sticker":
      return element("div.sticker", {}, message.text);
    case "audio":
      return voice(message);
    case "document":
      return attachment(message);
    case "photo":
      return message.from === "bot" ? upload(message) : snapshot(message);
    default:
      return undefined;
  }
}

function upload(message) {
  const src = `${address(`/photo/${message.id}`)}&revision=${message.revision}`;
  return element("a.upload", { href: src, target: "_blank" }, element("img", { src, alt: label("photo") }));
}

function attachment({ id, file }) {
  const size = `${Math.ceil(file.bytes / 1024).toLocaleString(seat.lang)} ${label("kilobytes")}`;
  return element(
    "a.document",
    { href: address(`/document/${id}`), download: file.name },
    element("span.names", {}, element("b", {}, file.name), element("small", {}, size)),
  );
}

function snapshot(message) {
  const made = element("div.snapshot", {}, splitPhoto(message.text)[0]);
  made.style.setProperty("--hue", (message.id * 67) % 360);
  return made;
}

function voice(message) {
  const bars = Array.from({ length: 34 }, (_, i) => {
    const bar = element("span");
    bar.style.height = `${3 + 17 * Math.abs(Math.sin(i * 0.7 + message.id) * Math.cos(i * i))}px`;
    return bar;
  });
  return element("div.voice", {}, element("span.play"), element("span.wave", {}, bars));
}

function key(button) {
  const start = startOf(button.url ?? "");
  if (start !== null) return element("button.key", { "data-start": start }, button.text);
  if (addsToGroup(button.url ?? "")) return element("button.key", { "data-add": button.url }, button.text);
  if (isWebAddress(button.url)) {
    return element("a.key", { href: button.url, target: "_blank", rel: "noopener noreferrer" }, button.text);
  }
  return element("button.key", { "data-press": button.callback_data, "data-style": button.style }, button.text);
}

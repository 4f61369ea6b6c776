// The text of a message: the tree that the server parsed from Telegram HTML, or a person's plain words.

import { element } from "./dom.js";

const plainTags = new Set(["b", "i", "u", "s", "code", "pre"]);
const tappable = /(https?:\/\/\S+|(?<![\p{L}\p{N}_/])\/[A-Za-z]\w*(?:@\w+)?)/u;

export const isWebAddress = (href) => /^https?:\/\//i.test(href ?? "");

// renderText marks the commands and addresses in a text. People's addresses are made up, and lead nowhere.
export function renderText(text) {
  return text.split(tappable).map((part, i) => {
    if (i % 2 === 0) return part;
    if (isWebAddress(part)) return element("span.address", {}, part);
    return element("button.command", { "data-command": part }, part);
  });
}

export function renderTree(nodes = [], literal = false) {
  return nodes.map((node) => {
    if (node.tag) return renderTag(node, literal || ["code", "pre", "a"].includes(node.tag));
    return literal ? node.text : renderText(node.text ?? "");
  });
}

function renderTag(node, literal) {
  const children = renderTree(node.children, literal);
  if (plainTags.has(node.tag)) return element(node.tag, {}, children);
  switch (node.tag) {
    case "a":
      if (!isWebAddress(node.href)) return element("span.mention", {}, children);
      return element("a", { href: node.href, target: "_blank", rel: "noopener noreferrer" }, children);
    case "blockquote":
      if (!node.expandable) return element("blockquote", {}, children);
      return element("blockquote.expandable", unfolding, element("div", {}, children));
    case "tg-spoiler":
      return element("span.spoiler", unfolding, children);
    default:
      return children;
  }
}

const unfolding = {
  tabindex: 0,
  onclick: (event) => event.currentTarget.classList.toggle("open"),
  onkeydown: (event) => event.key === "Enter" && event.currentTarget.click(),
};

// Building the page, and bringing it up to date. A string only ever becomes a text node.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | Leaf[][]} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>} Attributes */

/**
 * Makes an element, such as element("b.name", {title: "…"}, "text"). Attributes and children
 * that are false, empty or missing are left out, and a function is what a click does.
 * @param {string} selector
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function element(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  if (classes.length > 0) made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.onclick = value;
    else if (value !== undefined && value !== false) made.setAttribute(name, String(value));
  }
  for (const child of children.flat(2)) {
    if (child instanceof Node) made.append(child);
    else if (child || child === 0) made.append(String(child));
  }
  return made;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes target's children like fresh's. Elements that are alike stay, and with them the
 * focus, an unfolded part and a running animation. A data-key tells like elements apart.
 * @param {Node} target
 * @param {Node} fresh
 */
export function update(target, fresh) {
  const spare = [...target.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const i = spare.findIndex((old) => identity(old) === identity(child));
    return i < 0 ? child : adopt(spare.splice(i, 1)[0], child);
  });
  for (const old of spare) old.remove();
  for (const [i, node] of wanted.entries()) {
    if (target.childNodes[i] !== node) target.insertBefore(node, target.childNodes[i] ?? null);
  }
}

/** @param {Node} node */
const identity = (node) => (node instanceof HTMLElement ? `${node.tagName}.${node.classList[0]}#${node.dataset.key}` : "text");

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function adopt(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.textContent !== fresh.textContent) old.textContent = fresh.textContent;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  update(old, fresh);
  return old;
}

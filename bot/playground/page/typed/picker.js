// Plays Telegram's part for a link that adds the bot to a group: it asks which group.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const dialog = /** @type {HTMLDialogElement} */ (byId("picker"));

/** @param {string} link */
export const addsToGroup = (link) => link.startsWith("https://t.me/") && new URL(link).searchParams.has("startgroup");

/**
 * Returns the key of the chosen group, or nothing. A link that makes the bot an admin is
 * offered only the groups where the visitor is one.
 * @param {string} link
 * @param {{key: string, admin: boolean}[]} groups
 * @param {(key: string) => string} label
 * @returns {Promise<string>}
 */
export function pickGroup(link, groups, label) {
  const asAdmin = new URL(link).searchParams.has("admin");
  const offered = groups.filter((group) => group.admin || !asAdmin);
  byId("picker-note").textContent = label(offered.length === 0 ? "pickNone" : asAdmin ? "pickAsAdmin" : "pickPlainly");
  byId("picker-groups").replaceChildren(...offered.map(({ key }) => choice(key)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * A group looks as it does in the list of chats.
 * @param {string} key
 */
function choice(key) {
  const button = Object.assign(document.createElement("button"), { className: "entry", value: key, onclick: () => dialog.close(key) });
  button.append(...[...document.querySelectorAll(`nav [data-chat="${key}"] > :not(.news)`)].map((part) => part.cloneNode(true)));
  return button;
}

byId("close-picker").addEventListener("click", () => dialog.close());

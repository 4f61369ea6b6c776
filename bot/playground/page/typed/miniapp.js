// Plays Telegram's part around the bot's Mini App: the window, the theme and the back button.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const dialog = /** @type {HTMLDialogElement} */ (byId("miniapp"));
const dark = matchMedia("(prefers-color-scheme: dark)");
/** A screen this wide has room for the app beside the chat. */
const wide = matchMedia("(min-width: 1100px)");

const theme = () =>
  dark.matches
    ? { bg_color: "#17212b", secondary_bg_color: "#0e1621", text_color: "#f5f5f5", button_color: "#5288c1" }
    : { bg_color: "#ffffff", secondary_bg_color: "#efeff4", text_color: "#000000", button_color: "#2481cc" };

const frame = () => dialog.querySelector("iframe");

/**
 * @param {string} eventType
 * @param {object} [eventData]
 */
const tell = (eventType, eventData) => frame()?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), location.origin);

/**
 * Returns the parameter of a link that opens a Mini App, or null for any other.
 * @param {string} link
 */
export const startOf = (link) => (link.startsWith("https://t.me/") ? new URL(link).searchParams.get("startapp") : null);

/**
 * @param {string} launchData
 * @param {string} title
 */
export function openApp(launchData, title) {
  const launch = {
    tgWebAppData: launchData,
    tgWebAppThemeParams: JSON.stringify(theme()),
    tgWebAppVersion: "9.0",
    tgWebAppPlatform: "web",
  };
  const page = document.createElement("iframe");
  page.title = title;
  page.src = `/app/#${new URLSearchParams(launch)}`;
  page.addEventListener("load", () => {
    page.focus();
    // The app takes Escape only while it has somewhere to go back to.
    page.contentWindow?.addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && closeApp());
  });
  frame()?.remove();
  byId("app-back").hidden = true;
  dialog.append(page);
  if (dialog.open) return;
  if (wide.matches) dialog.show();
  else dialog.showModal();
}

export function closeApp() {
  dialog.close();
  frame()?.remove();
}

window.addEventListener("message", ({ source, data }) => {
  if (!source || source !== frame()?.contentWindow) return;
  const { eventType, eventData } = JSON.parse(data);
  if (eventType === "web_app_setup_back_button") byId("app-back").hidden = !eventData.is_visible;
  if (eventType === "web_app_close") closeApp();
  if (eventType === "web_app_open_tg_link")
    dispatchEvent(new CustomEvent("telegramlink", { detail: `https://t.me${eventData.path_full}` }));
});
dark.addEventListener("change", () => tell("theme_changed", { theme_params: theme() }));
dialog.addEventListener("close", () => dialog.open || frame()?.remove());
byId("app-back").addEventListener("click", () => tell("back_button_pressed"));
byId("app-close").addEventListener("click", closeApp);

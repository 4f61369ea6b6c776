// The page's side of Telegram's Mini App protocol: launch data, theme, safe areas, the
// back button and haptics. It needs no script of Telegram's.

import { recall, remember } from "./memory.js";

/** @typedef {Record<string, string>} Theme */
/** @typedef {{theme_params?: Theme, top?: number, bottom?: number, left?: number, right?: number}} EventData */
/** @typedef {{postEvent(name: string, json: string): void}} Proxy */

const fragment = new URLSearchParams(location.hash.slice(1));
const launch = fragment.has("tgWebAppData") ? fragment : recall("launch");
remember("launch", launch);

// Web A opens an app that is open already by changing only the fragment of its address.
window.addEventListener("hashchange", () => location.reload());

export const launchData = launch.get("tgWebAppData") ?? "";

const signed = new URLSearchParams(launchData);

/** Whether the page was opened for a chat, and not from the bot's profile. */
export const namesChat = Boolean(signed.get("start_param"));

const user = parse(signed.get("user"));

/** The code of the person's own language, which the game may lack. */
export const ownLanguage = user ? (user.language_code ?? "") : navigator.language;

/** @param {string | null} json */
function parse(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Record<string, string | boolean>} [data]
 */
function send(name, data = {}) {
  const eventType = `web_app_${name}`;
  const proxy = /** @type {{TelegramWebviewProxy?: Proxy}} */ (window).TelegramWebviewProxy;
  if (proxy) proxy.postEvent(eventType, JSON.stringify(data));
  else if (window.parent !== window) window.parent.postMessage(JSON.stringify({ eventType, eventData: data }), "*");
}

/** @param {boolean} visible */
export const showBackButton = (visible) => send("setup_back_button", { is_visible: visible });

export const close = () => send("close");

/** @param {string} link One at t.me. */
export function openLink(link) {
  const { pathname, search } = new URL(link);
  send("open_tg_link", { path_full: pathname + search });
}

/** @param {"success" | "warning" | "error"} outcome */
export const buzz = (outcome) => send("trigger_haptic_feedback", { type: "notification", notification_type: outcome });

/** @param {"light" | "heavy"} style */
export const knock = (style) => send("trigger_haptic_feedback", { type: "impact", impact_style: style });

const root = document.documentElement;
const isColour = /^#[0-9a-f]{6}$/i;

/** @param {Theme} [theme] */
function applyTheme(theme = {}) {
  /** @param {string} field */
  const colour = (field) => (isColour.test(theme[field]) ? theme[field].toLowerCase() : null);
  const [ground, page] = [colour("bg_color"), colour("secondary_bg_color")];
  const dark = ground ? brightness(ground) < 128 : matchMedia("(prefers-color-scheme: dark)").matches;
  // In the iPhone's Night theme both backgrounds are black, and an older client names no section colour.
  const card = [colour("section_bg_color"), ground].find((own) => own && own !== page) ?? (page && shade(page, dark ? 28 : -12));
  for (const [name, value] of Object.entries({ page, card, ink: colour("text_color"), tint: colour("button_color") })) {
    root.style.setProperty(`--${name}`, value);
  }
  root.dataset.theme = dark ? "dark" : "light";
}

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((i) => Number.parseInt(colour.slice(i, i + 2), 16));

/**
 * @param {string} colour
 * @param {number} lighter
 */
const shade = (colour, lighter) => `rgb(${channels(colour).map((channel) => channel + lighter)})`;

/** @param {string} colour */
function brightness(colour) {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/**
 * @param {string} prefix
 * @param {EventData} insets
 */
function applyInsets(prefix, insets) {
  for (const side of /** @type {const} */ (["top", "bottom", "left", "right"])) {
    root.style.setProperty(`--${prefix}-${side}`, `${Number(insets[side]) || 0}px`);
  }
}

/**
 * Starts listening to Telegram, and tells it that the page can be shown.
 * @param {() => void} goBack
 */
export function connect(goBack) {
  /** @type {(name: string, data?: EventData) => void} */
  const receiveEvent = (name, data) => {
    if (name === "back_button_pressed") goBack();
    if (name === "theme_changed") applyTheme(data?.theme_params);
    if (name === "safe_area_changed") applyInsets("device", data ?? {});
    if (name === "content_safe_area_changed") applyInsets("telegram", data ?? {});
  };
  Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
  window.addEventListener("message", ({ source, data }) => {
    const event = source === window.parent && parse(data);
    if (event) receiveEvent(event.eventType, event.eventData);
  });
  applyTheme(parse(launch.get("tgWebAppThemeParams")));
  for (const name of ["ready", "expand", "request_theme", "request_safe_area", "request_content_safe_area"]) send(name);
}

// Toasts and alerts.

import { byId } from "./dom.js";
import { label } from "./seat.js";

let fading;

export function showToast(text) {
  const toast = byId("toast");
  toast.textContent = text;
  toast.hidden = false;
  clearTimeout(fading);
  fading = setTimeout(() => (toast.hidden = true), 2500 + 30 * text.length);
}

export function showAlert(text) {
  byId("alert-text").textContent = text;
  byId("alert").showModal();
}

// A fetch that gets no answer throws a TypeError, in the browser's own words.
export const showError = (error) => showToast(error instanceof TypeError ? label("unreachable") : `${label("failed")} ${error.message}`);

byId("close-alert").addEventListener("click", () => byId("alert").close());

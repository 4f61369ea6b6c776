// The scrolling list of messages, and the pinned strip above it.

import { byId, element, flash } from "./dom.js";
import { renderMessage } from "./message.js";
import { formatDate, seat } from "./seat.js";
import { keepingFocus } from "./typed/focus.js";

const feed = byId("feed");
const scroller = byId("scroller");
const answerDelay = 10_000; // a post that comes later is no answer

let rows = new Map(); // by a key that changes whenever the row must be drawn again
let following = true; // whether new messages scroll into view
let placed = { top: 0, range: 0 }; // the scroller, as it was last seen
let newest = 0;
let unseen = 0;
let awaitingUntil = 0;

export function resetFeed() {
  rows = new Map();
  newest = 0;
  awaitingUntil = 0;
  feed.replaceChildren();
  follow();
}

export function follow() {
  following = true;
  unseen = 0;
  keepPlace();
}

// hold keeps the feed still, so that friends' chatter does not pull a button from under the finger.
export function hold() {
  following = false;
}

// awaitAnswer brings the bot's answer to a command or a press into view, and holds the feed there.
export function awaitAnswer() {
  awaitingUntil = Date.now() + answerDelay;
}

export function scrollToMessage(id) {
  const row = feed.querySelector(`[data-id="${Number(id)}"]`);
  if (!row) return;
  hold();
  row.scrollIntoView({ block: "center", behavior: "smooth" });
  flash(row);
}

function keepPlace() {
  if (following) scroller.scrollTop = scroller.scrollHeight;
  placed = measure();
  byId("to-bottom").hidden = following || (unseen === 0 && atBottom());
  byId("unseen").textContent = unseen || "";
}

const measure = () => ({ top: scroller.scrollTop, range: scroller.scrollHeight - scroller.clientHeight });

const atBottom = () => placed.range - placed.top < 24;

export function renderFeed(view) {
  const arrived = view.messages.filter((message) => message.id > newest);
  const answer = Date.now() < awaitingUntil && arrived.find((message) => message.from === "bot");
  renderPinned(view.messages.find((message) => message.id === view.pinned));
  keepingFocus(() => placeRows(view));
  newest = view.messages.at(-1)?.id ?? 0;
  if (!following) unseen += arrived.length;
  keepPlace();
  if (answer) showAnswer(answer, view.chatter && seat.chat !== "private");
}

async function showAnswer(post, busy) {
  awaitingUntil = 0;
  await feed.querySelector(`[data-id="${post.id}"] img`)?.decode().catch(() => {});
  follow();
  if (busy && (post.keyboard || post.text.includes("\n"))) hold();
}

// placeRows leaves unchanged rows alone, and with them selections, focus and unfolded quotes.
function placeRows(view) {
  const wanted = new Map();
  const yearOf = (seconds) => new Date(seconds * 1000).getFullYear();
  const thisYear = yearOf(view.clock);
  let previous;
  for (const message of view.messages) {
    const day = formatDate(message.date, { weekday: "short", day: "numeric", month: "long", year: yearOf(message.date) === thisYear ? undefined : "numeric" });
    if (!wanted.has(day)) {
      wanted.set(day, rows.get(day) ?? element("div.day", {}, day));
      previous = undefined;
    }
    const key = `${message.id}@${message.revision}`;
    const row = rows.get(key) ?? renderMessage(message, view);
    if (newest > 0 && message.id > newest) row.classList.add("arriving");
    const continues = previous?.dataset.from === message.from;
    row.classList.toggle("continues", continues);
    previous?.classList.toggle("continued", continues);
    wanted.set(key, row);
    previous = row;
  }
  previous?.classList.remove("continued");

  for (const [key, row] of rows) if (!wanted.has(key)) row.remove();
  let next = feed.firstChild;
  for (const row of wanted.values()) {
    if (row === next) next = next.nextSibling;
    else feed.insertBefore(row, next);
  }
  rows = wanted;
}

// renderPinned shows the start of a pinned post, in one line as Telegram does.
function renderPinned(post) {
  const pinned = byId("pinned");
  pinned.hidden = !post;
  if (!post) return;
  byId("pinned-text").textContent = post.text;
  pinned.dataset.goto = post.id;
}

scroller.addEventListener("scroll", () => {
  const { top, range } = measure();
  // Only the visitor's own scrolling counts: not the page's, nor that of a change in height.
  if (top === placed.top || range !== placed.range) return;
  placed = { top, range };
  following = atBottom();
  if (following) unseen = 0;
  byId("to-bottom").hidden = following;
  byId("unseen").textContent = unseen || "";
});
byId("to-bottom").addEventListener("click", follow);

// Pictures that load late and a phone's keyboard change the heights.
const resized = new ResizeObserver(keepPlace);
resized.observe(feed);
resized.observe(scroller);

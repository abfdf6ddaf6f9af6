// The conversation. Its HTML is drawn and escaped by the server.

import { html, json, streamTurn } from "./api.js";
import { forgetPicks, picks } from "./pickers.js";

const [turns, welcome, sending, draft, progress, problem, news, count, scroller] = [
  "turns", "welcome", "sending", "draft", "progress", "problem", "news", "count", "scroller",
].map((id) => document.getElementById(id));
const thread = `/api/threads/${document.body.dataset.thread}`;
const MARGIN = 12;
const SETTLING_MS = 350;

const latestId = () => turns.lastElementChild?.dataset.turn ?? null;
const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

let shopper = 0; // goes up when another takes over, so that answers for the last one are dropped
let unanswered = 0;
let loaded;
let queue = new Promise((resolve) => (loaded = resolve));

export const isWaiting = () => unanswered > 0;

export function complain(error) {
  news.textContent = "";
  problem.textContent = error.message;
}

export function tell(text) {
  problem.textContent = "";
  news.textContent = text;
}

export function reset() {
  shopper += 1;
  unanswered = 0;
  loaded();
  queue = new Promise((resolve) => (loaded = resolve));
  turns.replaceChildren();
  welcome.replaceChildren();
  tell("");
  stopWaiting();
  showCount([]);
  announce("reset");
}

export async function load() {
  const [asker, done] = [shopper, loaded];
  try {
    await redraw(await json("GET", thread), asker);
  } finally {
    done();
  }
}

export async function catchUp() {
  const [asker, latest] = [shopper, latestId()];
  const kept = await json("GET", thread);
  if (asker !== shopper || isWaiting() || latest !== latestId()) return;
  if ((kept.turns.at(-1)?.id ?? null) === latest) showCount(kept.cart);
  else await redraw(kept, asker);
}

// Messages go one at a time, in order. Resolves to the reply, or to null when nothing was done.
export function send(message, { seen = latestId() ?? "", onRefusal } = {}) {
  const asker = shopper;
  unanswered += 1;
  queue = queue.then(() => (asker === shopper ? exchange({ ...message, seen, picked: picks() }, onRefusal, asker) : null));
  return queue;
}

async function exchange(message, onRefusal, asker) {
  startWaiting(message);
  try {
    const turn = await streamTurn(`${thread}/messages`, message, (name, data) => {
      if (asker === shopper) showEvent(name, data);
    });
    if (asker !== shopper) return null;
    await (turn.follows === latestId() ? append(turn) : load());
    return turn.reply;
  } catch (error) {
    if (asker !== shopper) return null;
    complain(error);
    onRefusal?.(error);
    if ([0, 409].includes(error.status)) await load().catch(() => {});
    return null;
  } finally {
    if (asker === shopper) {
      unanswered -= 1;
      stopWaiting();
    }
  }
}

function startWaiting({ text, button, photo }) {
  tell("");
  sending.replaceChildren(text || button || "");
  if (photo) sending.prepend(Object.assign(new Image(), { src: `data:image/jpeg;base64,${photo}`, alt: "Your photo" }));
  sending.hidden = !(text || button || photo);
  progress.textContent = "Sending…";
  scroller.scrollTop = scroller.scrollHeight;
}

function showEvent(name, data) {
  const isAtTheEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 4 * MARGIN;
  if (name === "progress") progress.textContent = `${data.step}…`;
  if (name === "text" && data.html) draft.innerHTML = data.html;
  if (isAtTheEnd) scroller.scrollTop = scroller.scrollHeight;
}

function stopWaiting() {
  sending.hidden = true;
  sending.replaceChildren();
  draft.replaceChildren();
  progress.textContent = isWaiting() ? "Sending…" : "";
}

async function redraw({ turns: kept, cart }, asker) {
  const greeting = kept.length ? "" : await html("/ui/welcome");
  if (asker !== shopper) return;
  turns.ariaBusy = "true"; // so that a screen reader does not read it all out
  turns.innerHTML = kept.map((turn) => turn.html).join("");
  welcome.innerHTML = greeting;
  settle(cart);
  turns.ariaBusy = null;
}

function append(turn) {
  const hadFocus = scroller.contains(document.activeElement);
  welcome.replaceChildren();
  turns.insertAdjacentHTML("beforeend", turn.html);
  forgetPicks(turn.reply.cart);
  settle(turn.reply.cart);
  hold(turns, SETTLING_MS); // a second press, meant for what was there, would land on something else
  if (hadFocus) focusLatest();
}

export function hold(element, milliseconds) {
  element.classList.add("held");
  setTimeout(() => element.classList.remove("held"), milliseconds);
}

export function focusLatest() {
  if (!turns.lastElementChild) return;
  turns.lastElementChild.tabIndex = -1;
  turns.lastElementChild.focus({ preventScroll: true });
}

function settle(cart) {
  for (const control of turns.querySelectorAll(".turn:not(:last-child) [data-latest]")) control.disabled = true;
  for (const filters of [...turns.querySelectorAll(".filters")].slice(0, -1)) filters.disabled = true;
  showCount(cart);
  sending.hidden = true;
  draft.replaceChildren();
  announce("drawn");
  scrollToLatest();
}

// The shopper's own words give way where the reply needs the room. scrollIntoView would move a host's page as well.
function scrollToLatest() {
  const turn = turns.lastElementChild;
  if (!turn) return scroller.scrollTo(0, 0);
  const showingTheEnd = turn.offsetTop + turn.offsetHeight + MARGIN - scroller.clientHeight;
  const startOfReply = turn.querySelector(".reply").offsetTop - MARGIN;
  scroller.scrollTop = Math.max(turn.offsetTop - MARGIN, Math.min(showingTheEnd, startOfReply));
}

export const scrollToEnd = () => scroller.scrollTo(0, scroller.scrollHeight);

function showCount(cart) {
  const items = cart.reduce((sum, line) => sum + line.quantity, 0);
  count.textContent = items;
  count.hidden = !items;
  announce("cart", { count: items });
}

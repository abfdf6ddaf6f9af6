// The conversation. Its HTML is drawn and escaped by the server.

import { html, json, streamTurn } from "./api.js";

const [turns, welcome, sending, progress, problem, count, scroller] = [
  "turns", "welcome", "sending", "progress", "problem", "count", "scroller",
].map((id) => document.getElementById(id));
const thread = `/api/threads/${document.body.dataset.thread}`;
const latestId = () => turns.lastElementChild?.dataset.turn ?? null;
let busy = true;

export const isBusy = () => busy;

export function complain(error) {
  problem.textContent = error.message;
}

export async function load() {
  try {
    const { turns: kept, cart } = await json("GET", thread);
    turns.ariaBusy = "true"; // so that a screen reader does not read it all out
    turns.innerHTML = kept.map((turn) => turn.html).join("");
    welcome.innerHTML = kept.length ? "" : await html("/ui/welcome");
    settle(cart);
  } finally {
    turns.ariaBusy = null;
    busy = false;
  }
}

// Resolves to the reply, or to null when nothing was done.
export async function send(message, seen = latestId() ?? "") {
  if (busy) return null;
  showWaiting(message.text || message.button || "");
  try {
    const turn = await streamTurn(`${thread}/messages`, { ...message, seen }, (step) => {
      progress.textContent = `${step}…`;
    });
    await (turn.follows === latestId() ? append(turn) : load());
    return turn.reply;
  } catch (error) {
    complain(error);
    if ([0, 409].includes(error.status)) await load().catch(() => {});
    return null;
  } finally {
    sending.hidden = true;
    progress.textContent = "";
    busy = false;
  }
}

function showWaiting(said) {
  busy = true;
  problem.textContent = "";
  sending.textContent = said;
  sending.hidden = !said;
  progress.textContent = "Sending…";
  scroller.scrollTop = scroller.scrollHeight;
}

function append(turn) {
  const hadFocus = scroller.contains(document.activeElement);
  welcome.replaceChildren();
  turns.insertAdjacentHTML("beforeend", turn.html);
  settle(turn.reply.cart);
  if (hadFocus) {
    turns.lastElementChild.tabIndex = -1;
    turns.lastElementChild.focus({ preventScroll: true });
  }
}

function settle(cart) {
  for (const button of turns.querySelectorAll(".turn:not(:last-child) [data-latest]")) button.disabled = true;
  count.textContent = cart.reduce((sum, line) => sum + line.quantity, 0);
  count.hidden = !cart.length;
  sending.hidden = true;
  progress.textContent = "";
  const top = turns.lastElementChild?.offsetTop ?? 0; // scrollIntoView would move a host's page as well
  scroller.scrollTop = top - 16;
}

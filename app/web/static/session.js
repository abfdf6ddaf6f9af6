// Starts the page as whoever is calling, and keeps it from showing a shopper who has gone.

import { embedded, SIGNED_OUT } from "./api.js";
import * as chat from "./chat.js";
import { onHost, tellHost } from "./host.js";
import * as panel from "./panel.js";

let state = "loading"; // then "drawn" or "failed"

async function start(news) {
  state = "loading";
  try {
    await chat.load();
    state = "drawn";
    if (news !== undefined) chat.tell(news);
  } catch (error) {
    state = "failed";
    chat.complain(error);
  }
}

function clearAndStart() {
  panel.reset();
  chat.reset();
  start(SIGNED_OUT);
}

function catchUp() {
  if (document.hidden || chat.isWaiting()) return;
  if (state === "failed") start("");
  else if (state === "drawn") chat.catchUp().catch(() => {}); // nobody asked for it, so a failure is no news
}

document.addEventListener("signed-out", clearAndStart);
document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
addEventListener("online", catchUp);

if (embedded) {
  const leave = () => tellHost("close");
  document.getElementById("leave").addEventListener("click", leave);
  addEventListener("keydown", ({ key, defaultPrevented }) => {
    if (key === "Escape" && !defaultPrevented && !panel.isOpen()) leave();
  });
  document.addEventListener("cart", ({ detail }) => tellHost("cart", detail));
  document.body.inert = parent !== window; // a frame that loads unasked must not take the focus from the shop's page
  onHost("tokens", () => (document.body.inert = false));
  onHost("wake", catchUp);
  onHost("focus", () => matchMedia("(pointer: fine)").matches && document.getElementById("text").focus());
}

start();

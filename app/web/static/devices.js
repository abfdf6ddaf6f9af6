// Joining devices by an emailed code, and signing out.

import { call } from "./api.js";
import * as chat from "./chat.js";
import * as panel from "./panel.js";

// The panel is emptied first, or what was typed in it would stay for the next shopper.
export async function startOver(news) {
  const { title } = document.querySelector("[data-panel=memory]").dataset;
  panel.reset();
  chat.reset();
  await Promise.all([chat.load(), panel.open("/ui/memory", title)]);
  panel.tell(news);
}

export const forms = {
  async code(fields) {
    await call("POST", "/api/codes", fields);
    panel.tell(`I sent a code to ${fields.email}.`);
    const next = document.querySelector("[data-form=redeem]");
    if (!next) return; // another panel was opened meanwhile
    next.hidden = false;
    next.elements.code.focus();
  },

  async redeem(fields) {
    await call("POST", "/api/tokens", fields);
    await startOver("Your email is confirmed.");
  },

  async leave() {
    await call("POST", "/api/tokens", {});
    await startOver("You are signed out.");
  },
};

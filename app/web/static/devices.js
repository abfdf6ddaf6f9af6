// Joining devices by an emailed code, and signing out.

import { call, json, keepToken } from "./api.js";
import { load } from "./chat.js";
import * as panel from "./panel.js";

export async function startOver(news) {
  await Promise.all([load(), panel.refresh()]);
  panel.tell(news);
}

export const forms = {
  async code(fields) {
    await call("POST", "/api/codes", fields);
    panel.tell(`I sent a code to ${fields.email}.`);
    const next = document.querySelector("[data-form=redeem]");
    next.hidden = false;
    next.elements.code.focus();
  },

  async redeem(fields) {
    keepToken((await json("POST", "/api/tokens", fields)).token);
    await startOver("Your email is confirmed.");
  },

  async leave() {
    keepToken((await json("POST", "/api/tokens", {})).token);
    await startOver("You are signed out.");
  },
};

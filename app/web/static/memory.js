// What each form of the memory panel does.

import { call, json, keepToken } from "./api.js";
import { load } from "./chat.js";
import * as panel from "./panel.js";

export async function edit(changes) {
  await call("PATCH", "/api/profile", changes);
  await panel.refresh();
  panel.tell("Saved.");
}

async function startOver(news) {
  await Promise.all([load(), panel.refresh()]);
  panel.tell(news);
}

export const forms = {
  details: (fields) => edit(Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value || null]))),

  remember: (fields) => edit({ remember: [fields] }),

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

  async export() {
    const text = JSON.stringify(await json("GET", "/api/export"), null, 2);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "my-shopping-data.json" }).click();
  },

  async erase() {
    await call("DELETE", "/api/profile");
    await startOver("I have forgotten everything but your orders, which keep their items, email and address.");
  },
};

// What each form of the memory panel does.

import { call, json } from "./api.js";
import { startOver } from "./devices.js";
import * as panel from "./panel.js";

export async function edit(changes) {
  await call("PATCH", "/api/profile", changes);
  await panel.refresh();
  panel.tell("Saved.");
}

export const forms = {
  details: (fields) => edit(Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, value || null]))),

  remember: (fields) => edit({ remember: [fields] }),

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

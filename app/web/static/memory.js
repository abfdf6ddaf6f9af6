// What each form of the memory panel does.

import { call, json } from "./api.js";
import { startOver } from "./devices.js";
import * as panel from "./panel.js";

const UNCHANGED = "Nothing has changed, so there is nothing to save.";

const patch = (changes) => json("PATCH", "/api/profile", changes);

async function show(news, saved) {
  await panel.refresh({ saved });
  panel.tell(news);
}

// What a button removes.
export async function edit(changes) {
  await patch(changes);
  const addressForm = changes.address === null && document.querySelector("[data-form=savedAddress]");
  await show("Removed.", addressForm);
}

// The rest may be out of date: another device, or the chat, can have changed it since it was drawn.
function changedIn(form) {
  const changed = [...form.elements].filter((field) => field.name && panel.isChanged(field));
  return changed.map(({ name, value }) => [name, value.trim()]);
}

// Opening it must bring its button into view, which on a phone is below the screen.
addEventListener("click", ({ target }) => {
  const form = target.closest("[data-form=erase] summary")?.closest("form");
  if (form) requestAnimationFrame(() => form.scrollIntoView({ block: "nearest" }));
});

export const forms = {
  async details(fields, form) {
    const changed = changedIn(form);
    if (!changed.length) return panel.tell(UNCHANGED);
    await patch(Object.fromEntries(changed.map(([name, value]) => [name, value || null])));
    await show("Saved.", form);
  },

  async savedAddress(fields, form) {
    const changed = changedIn(form);
    if (!changed.length) return panel.tell(UNCHANGED);
    const { address } = await patch({ address: Object.fromEntries(changed) });
    await show(`Saved: ${address}`, form);
  },

  async remember(fields) {
    const { understood } = await patch({ remember: [fields] });
    for (const name of ["value", "kind"]) {
      const input = document.querySelector("[data-form=remember]")?.elements[name];
      if (input?.value === fields[name]) input.value = ""; // else the next one is being typed already
    }
    await show(understood);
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

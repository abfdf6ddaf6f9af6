// Gives each control its meaning, and starts the page.

import { embedded } from "./api.js";
import * as chat from "./chat.js";
import "./composer.js";
import * as devices from "./devices.js";
import * as memory from "./memory.js";
import * as panel from "./panel.js";
import "./session.js";
import { select } from "./tabs.js";

const complain = (error) => (panel.isOpen() ? panel : chat).complain(error);
const forms = { ...devices.forms, ...memory.forms };

async function press(button) {
  if (chat.isWaiting()) return;
  if ("closes" in button.dataset) panel.close();
  const reply = await chat.send(JSON.parse(button.dataset.send), { seen: button.closest("[data-turn]")?.dataset.turn });
  if (!panel.isOpen()) return;
  if (!reply || reply.question) return panel.close(); // what needs the shopper is in the conversation
  await panel.refresh();
  panel.tell(document.querySelector(".turn:last-child .prose > *")?.textContent ?? "");
}

const controls = {
  "[data-send]": press,
  "[data-panel]": ({ dataset }) => panel.open(`/ui/${dataset.panel}`, dataset.title),
  "[data-edit]": ({ dataset }) => memory.edit(JSON.parse(dataset.edit)),
  ".reopen": (link) => panel.open(link.pathname, "Saved page"),
  "[role=tab]": select,
};

addEventListener("click", (event) => {
  const control = event.target.closest(Object.keys(controls).join());
  const wantsNewTab = control?.href && !embedded && (event.ctrlKey || event.metaKey || event.shiftKey);
  if (!control || control.matches(":disabled") || wantsNewTab) return;
  event.preventDefault();
  // The second click of a double click would land on whatever the first one brought up, even "Place order".
  if (event.detail > 1 && control.closest("#scroller [data-send]")) return;
  const [, act] = Object.entries(controls).find(([selector]) => control.matches(selector));
  Promise.resolve(act(control)).catch(complain);
});

addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target;
  const handle = forms[form.dataset.form];
  if (!handle || form.ariaBusy) return;
  form.ariaBusy = "true"; // disabling it would drop the focus
  try {
    await handle(Object.fromEntries(new FormData(form)), form, event.submitter);
  } catch (error) {
    complain(error);
  } finally {
    form.ariaBusy = null;
  }
});

document.addEventListener("error", ({ target }) => target.matches?.(".picture img") && target.remove(), true);

if (matchMedia("(pointer: fine)").matches) document.getElementById("text").focus();

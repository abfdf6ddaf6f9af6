// Gives each control its meaning, and starts the page.

import { embedded } from "./api.js";
import * as cart from "./cart.js";
import * as chat from "./chat.js";
import * as checkout from "./checkout.js";
import "./composer.js";
import * as devices from "./devices.js";
import * as memory from "./memory.js";
import * as panel from "./panel.js";
import "./pictures.js";
import * as products from "./products.js";
import "./session.js";
import { select } from "./tabs.js";

const ONE_CLICK = "#scroller button:not([role=tab]), button[value=remove]";

const complain = (error) => (panel.isOpen() ? panel : chat).complain(error);
const forms = { ...cart.forms, ...checkout.forms, ...products.forms, ...devices.forms, ...memory.forms };

async function press(button) {
  if (button.ariaBusy || (chat.isWaiting() && button.closest("[data-latest]"))) return;
  const unsent = button.closest(".closing") && checkout.unsentForm(button);
  if (unsent) return unsent.requestSubmit();
  if ("closes" in button.dataset) panel.close();
  button.ariaBusy = "true";
  await cart.flush();
  const reply = await chat.send(JSON.parse(button.dataset.send), { seen: button.closest("[data-turn]")?.dataset.turn });
  button.ariaBusy = null;
  if ("closes" in button.dataset) chat.focusLatest();
  else if (button.closest("dialog")) await cart.showOutcome(reply);
}

async function openPassage(link) {
  await panel.open(link.pathname + link.search, "In the shop's words");
  document.querySelector("dialog mark")?.scrollIntoView({ block: "center" });
}

const controls = {
  "[data-send]": press,
  "[data-shows]": products.show,
  ".cite": openPassage,
  "[data-panel]": ({ dataset }) => panel.open(`/ui/${dataset.panel}`, dataset.title),
  "[data-edit]": ({ dataset }) => memory.edit(JSON.parse(dataset.edit)),
  ".reopen": (link) => panel.open(link.pathname, "Saved page"),
  "[role=tab]": select,
};

addEventListener("click", (event) => {
  // The second click of a double click would land on whatever the first one brought up, even "Place order".
  if (event.detail > 1 && event.target.closest(ONE_CLICK)) return event.preventDefault();
  const control = event.target.closest(Object.keys(controls).join());
  const wantsNewTab = control?.matches(".reopen") && !embedded && (event.ctrlKey || event.metaKey || event.shiftKey);
  if (!control || control.matches(":disabled") || wantsNewTab) return;
  event.preventDefault();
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
    if (!form.closest("dialog")) await cart.flush();
    await handle(Object.fromEntries(new FormData(form)), form, event.submitter);
  } catch (error) {
    complain(error);
  } finally {
    form.ariaBusy = null;
  }
});

if (matchMedia("(pointer: fine)").matches) document.getElementById("text").focus();

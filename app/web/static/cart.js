// The cart's lines. A press shows at once, and presses in quick succession go to the shop as one change.

import { html } from "./api.js";
import { send } from "./chat.js";
import * as panel from "./panel.js";
import { chosenOptions, hint, isReady, offerOf } from "./pickers.js";

const PAUSE_MS = 400;
const ANY_QUANTITY = { min: 1, step: 1, max: 999 };
const CHECKOUT_QUESTIONS = ["confirm", "email", "address"];

const unsent = new Set();
let timer;
let sending = Promise.resolve();

const quantityOf = (form) => Number(form.querySelector(".quantity").textContent);
const identityOf = ({ dataset }) => [dataset.product, ...Object.values(JSON.parse(dataset.options))];
const linesIn = (root) => [...root.querySelectorAll("[data-form=line]")].map(identityOf);

function note(form, pause = PAUSE_MS) {
  unsent.add(form);
  clearTimeout(timer);
  timer = setTimeout(flush, pause);
}

// Resolves once the shop has every change.
export function flush() {
  clearTimeout(timer);
  sending = sending.then(sendChanges).catch(panel.complain);
  return sending;
}

async function sendChanges() {
  let reply;
  let isAsShown = true; // then the panel need not say it again
  for (const form of unsent) {
    unsent.delete(form);
    const [product, options] = [JSON.parse(form.dataset.product), JSON.parse(form.dataset.options)];
    const [quantity, chosen] = [quantityOf(form), chosenOptions(form)];
    reply = await send({ action: { do: "quantity", product, options, quantity, new_options: quantity ? chosen : {} } });
    if (!reply || needsTheShopper(reply)) unsent.clear();
    else form.dataset.options = JSON.stringify({ ...options, ...chosen });
    const isThisLine = (line) => line.id === product.id && JSON.stringify(line.options) === form.dataset.options;
    isAsShown &&= reply?.cart.find(isThisLine)?.quantity === quantity;
  }
  if (reply !== undefined) await showOutcome(reply, isAsShown);
}

const needsTheShopper = ({ question }) => question && !CHECKOUT_QUESTIONS.includes(question.kind);

export async function showOutcome(reply, quietly = false) {
  if (!panel.isOpen()) return;
  if (!reply || needsTheShopper(reply)) return panel.close(); // the question, or the refusal, is in the conversation
  panel.tell(quietly ? "" : (document.querySelector(".turn:last-child .prose > *")?.textContent ?? ""));
  if (!(await updateFigures())) await panel.refresh();
}

// While the lines are the same, their controls are left in place: a press under way would be lost with its button.
async function updateFigures() {
  const shown = document.querySelector("dialog");
  const fresh = new DOMParser().parseFromString(await html("/ui/cart"), "text/html");
  if (unsent.size) return true;
  if (!linesIn(shown).length || linesIn(shown).join() !== linesIn(fresh).join()) return false;
  const figures = fresh.querySelectorAll("[data-live]");
  shown.querySelectorAll("[data-live]").forEach((figure, place) => {
    if (figure.innerHTML !== figures[place].innerHTML) figure.replaceChildren(...figures[place].childNodes);
  });
  return true;
}

export const forms = {
  line(_, form, { value }) {
    const shown = form.querySelector(".quantity");
    if (value === "remove") {
      shown.textContent = 0;
      form.inert = true;
      return note(form, 0);
    }
    if (!isReady(form)) return;
    const { min, step, max } = offerOf(form).variant ?? ANY_QUANTITY;
    const wanted = quantityOf(form) + (value === "more" ? step : -step);
    if (wanted < min) return hint(form, min > 1 ? `The shop sells at least ${min}.` : "");
    if (wanted > max && value === "more") return hint(form, `The most you can have is ${max}.`);
    shown.textContent = wanted;
    note(form);
  },
};

addEventListener("change", ({ target: { form } }) => {
  if (form?.dataset.form !== "line") return;
  if (isReady(form)) note(form);
  else unsent.delete(form);
});
document.addEventListener("reset", () => unsent.clear());

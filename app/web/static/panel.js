// The drawer that shows the cart, the orders, the memory, or a kept page.

import { html } from "./api.js";

const FIELD = "form[data-form] :is(input:not([type=hidden], [type=radio], [type=checkbox]), select)";

const [dialog, title, body, problem, news] = ["panel", "panel-title", "panel-body", "panel-problem", "panel-news"].map(
  (id) => document.getElementById(id),
);
let wanted = null; // the path and the heading that were last asked for
let shown = null;
let latest = null; // the fetch whose answer counts

export const isOpen = () => dialog.open;
export const close = () => dialog.close();

export function open(path, heading) {
  wanted = { path, heading };
  return refresh();
}

// Nothing of this shopper stays in the drawer, or arrives in it later.
export function reset() {
  wanted = shown = latest = null;
  close();
  body.replaceChildren();
  tell("");
}

// Resolves once the newest answer is drawn. What was typed stays, but for the form that has just been saved.
export function refresh({ saved } = {}) {
  if (!wanted) return Promise.resolve();
  if (saved) markSaved(saved);
  const asked = wanted;
  const mine = html(asked.path).then(
    (text) => (latest === mine ? draw(asked, text) : latest),
    (error) => (latest === mine ? Promise.reject(error) : latest),
  );
  latest = mine;
  return mine;
}

function draw(asked, text) {
  const page = new DOMParser().parseFromString(text, "text/html");
  const restore = asked === shown ? snapshot() : null;
  body.replaceChildren(...(page.querySelector("main") ? [page.querySelector(".kept")] : page.body.children));
  if (restore) return restore();
  shown = asked;
  title.textContent = asked.heading;
  tell("");
  if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
}

const all = (selector) => [...body.querySelectorAll(selector)];
const controls = () => all("button, input, select, summary, [data-focus]");
const fields = () => all(FIELD);
const nameOf = (field) => [field.form.dataset.form, field.name, field.dataset.focus].join();
const keyOf = (control) => control.dataset.focus ?? (control.matches(FIELD) ? nameOf(control) : null);

function snapshot() {
  const { scrollTop } = body;
  const focused = document.activeElement;
  const place = controls().indexOf(focused);
  const { selectionStart, selectionEnd } = focused;
  const typed = new Map(fields().filter(isChanged).map((field) => [nameOf(field), field.value]));
  const unfolded = all("details[open] > summary").map((summary) => summary.textContent);
  return () => {
    for (const field of fields()) if (typed.has(nameOf(field))) field.value = typed.get(nameOf(field));
    for (const summary of all("summary")) if (unfolded.includes(summary.textContent)) summary.parentNode.open = true;
    if (place >= 0) {
      const successor = successorOf(focused, place);
      successor.focus({ preventScroll: true });
      if (selectionStart != null && successor.selectionStart != null) {
        successor.setSelectionRange(selectionStart, selectionEnd);
      }
    }
    body.scrollTop = scrollTop;
  };
}

// A keyed control that is gone hands the focus to the drawer: its neighbour could remove something else.
function successorOf(control, place) {
  const key = keyOf(control);
  const found = key ? controls().find((one) => keyOf(one) === key) : controls()[place];
  return found && !found.matches(":disabled") ? found : body;
}

export function isChanged(field) {
  if (!field.options) return field.value !== field.defaultValue;
  return field.value !== ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

function markSaved(form) {
  for (const field of fields().filter((one) => one.form.dataset.form === form.dataset.form)) {
    const { options, value } = field;
    if (options) for (const option of options) option.defaultSelected = option.value === value;
    else field.defaultValue = value;
  }
}

export function tell(text) {
  problem.textContent = "";
  news.textContent = text;
}

export function complain(error) {
  news.textContent = "";
  problem.textContent = error.message;
}

document.getElementById("close").addEventListener("click", close);
dialog.addEventListener("mousedown", (event) => event.target === dialog && close());

// Swatches and sizes. A picker's form carries its product's variants, so a choice needs no request.

const MAX_PICKS = 20;

const parsed = new WeakMap();
const groupsOf = (form) => [...form.querySelectorAll("[data-option]")];
const valuesOf = (form) => groupsOf(form).map((group) => group.querySelector(":checked")?.value || null);
const canBeHad = (variant) => variant.status !== "Sold out";

function fitting(form, values) {
  if (!parsed.has(form)) parsed.set(form, JSON.parse(form.dataset.variants));
  return parsed.get(form).filter((variant) => values.every((value, place) => !value || variant.values[place] === value));
}

export function chosenOptions(form) {
  const values = valuesOf(form);
  const named = groupsOf(form).map((group, place) => [group.dataset.option, values[place]]);
  return Object.fromEntries(named.filter(([, value]) => value));
}

// The cheapest variant that is still in question, and whether others cost more.
export function offerOf(form) {
  const all = fitting(form, valuesOf(form));
  const left = (all.some(canBeHad) ? all.filter(canBeHad) : all).sort((one, other) => one.amount - other.amount);
  return { variant: left[0], varies: left.some((other) => other.amount > left[0].amount) };
}

export function hint(form, text) {
  form.querySelector(".hint").textContent = text;
}

// Says why the choice cannot go in the cart yet, if that is so.
export function isReady(form) {
  const open = groupsOf(form)[valuesOf(form).indexOf(null)];
  if (!open) return !warnIfSoldOut(form);
  hint(form, `Choose the ${open.dataset.option.toLowerCase()} first.`);
  (open.querySelector("label:not(.sold-out) input") ?? open).focus();
  return false;
}

function warnIfSoldOut(form) {
  const values = valuesOf(form);
  const isSoldOut = values.length > 0 && !fitting(form, values).some(canBeHad);
  hint(form, isSoldOut ? `Sold out in ${values.filter(Boolean).join(", ")}.` : "");
  return isSoldOut;
}

// A sold-out value can still be chosen: it may be in stock in another colour.
function markSoldOut(form) {
  const values = valuesOf(form);
  groupsOf(form).forEach((group, place) => {
    for (const choice of group.querySelectorAll("input, option:not([value=''])")) {
      const isSoldOut = !fitting(form, values.with(place, choice.value)).some(canBeHad);
      const suffix = isSoldOut ? " (sold out)" : "";
      if (choice.matches("option")) choice.label = choice.text + suffix;
      else choice.ariaLabel = choice.parentElement.title = choice.value + suffix;
      choice.closest("label")?.classList.toggle("sold-out", isSoldOut);
    }
    group.querySelector("[data-chosen]")?.replaceChildren(values[place] ?? "");
  });
}

// Finds a part of the product that a control belongs to. In a comparison, that is its column.
export function partOf(control, selector) {
  const cell = control.closest("td, th");
  const column = cell && [...cell.closest("table").rows].map((row) => row.cells[cell.cellIndex]);
  const scopes = column ?? [control.closest("li, .details")];
  return scopes.map((scope) => scope.querySelector(selector)).find(Boolean);
}

function showPicture(frame, link) {
  if (!link) return;
  const image = frame.querySelector("img") ?? frame.appendChild(Object.assign(new Image(), { alt: "" }));
  if (image.getAttribute("src") !== link) image.src = link;
}

function showPrice(line, { variant, varies }) {
  line.querySelector("[data-from]").hidden = !varies;
  line.querySelector("strong").textContent = variant.price;
  line.querySelector(".tag").textContent = variant.status;
  const was = Object.assign(document.createElement("span"), { className: "unseen", textContent: " was " });
  line.querySelector("s").replaceChildren(was, variant.was);
  line.querySelector("s").hidden = !variant.was;
}

addEventListener("change", ({ target: { form } }) => {
  if (!form?.matches(".picker")) return;
  form.dataset.touched = "";
  markSoldOut(form);
  warnIfSoldOut(form);
  const offer = offerOf(form);
  const price = partOf(form, ".price");
  if (offer.variant) showPicture(partOf(form, ".picture"), offer.variant.picture);
  if (offer.variant && price) showPrice(price, offer);
});

// Turns and panels arrive as HTML from several places.
new MutationObserver(() => {
  for (const form of document.querySelectorAll(".picker:not([data-marked])")) {
    form.dataset.marked = "";
    markSoldOut(form);
  }
}).observe(document.body, { childList: true, subtree: true });

// What was picked since the last search and is not in the cart yet, so that a typed "add it" takes it.
export function picks() {
  const turns = [...document.querySelectorAll("#turns > .turn")];
  const recent = turns.slice(Math.max(0, turns.findLastIndex((turn) => turn.querySelector(".filters"))));
  const forms = recent.flatMap((turn) => [...turn.querySelectorAll(".picker[data-touched]")]);
  const latest = new Map(forms.map((form) => [form.dataset.product, chosenOptions(form)]));
  return [...latest].slice(-MAX_PICKS).map(([product, options]) => ({ product: JSON.parse(product), options }));
}

export function forgetPicks(cart) {
  for (const form of document.querySelectorAll("#turns .picker[data-touched]")) {
    const [{ shop, id }, chosen] = [JSON.parse(form.dataset.product), Object.entries(chosenOptions(form))];
    const holds = (line) => line.shop === shop && line.id === id && chosen.every(([name, value]) => line.options[name] === value);
    if (cart.some(holds)) delete form.dataset.touched;
  }
}

// Opening a product, adding one, and adding a whole kit.

import { send } from "./chat.js";
import { chosenOptions, isReady, offerOf, partOf } from "./pickers.js";

const membersOf = (kit) => [...kit.querySelectorAll(".picker")];

const itemOf = (form) => ({
  product: JSON.parse(form.dataset.product),
  options: chosenOptions(form),
  quantity: Number(form.dataset.quantity) || null,
});

export function show(title) {
  const form = partOf(title, ".picker");
  return send({ action: { do: "show", product: JSON.parse(title.dataset.shows), options: form ? chosenOptions(form) : {} } });
}

export const forms = {
  pick: (_, form, button) => isReady(form) && send({ action: { do: button.value, ...itemOf(form) } }),

  kit(_, form) {
    const members = membersOf(form.closest(".kit"));
    return members.every(isReady) && send({ action: { do: "add_all", items: members.map(itemOf) } });
  },
};

// The figure goes into a price as the server wrote it, so that the currency looks the same.
function showTotal(kit) {
  const offers = membersOf(kit).map((form) => ({ ...offerOf(form), quantity: itemOf(form).quantity }));
  const figure = /\d[\d,]*(?:\.(\d+))?/;
  if (offers.some(({ variant }) => !variant)) return;
  if (new Set(offers.map(({ variant }) => variant.price.replace(figure, ""))).size !== 1) return;
  const sum = offers.reduce((total, { variant, quantity }) => total + variant.amount * (quantity ?? variant.min), 0);
  const written = offers[0].variant.price.replace(figure, (_, fraction = "") =>
    sum.toLocaleString("en-US", { minimumFractionDigits: fraction.length, maximumFractionDigits: fraction.length }),
  );
  kit.querySelector("[data-total]").textContent = offers.some(({ varies }) => varies) ? `from ${written}` : written;
}

const showTotals = () => document.querySelectorAll(".kit").forEach(showTotal);
document.addEventListener("drawn", showTotals);
addEventListener("change", showTotals);

// The forms on the way to an order: the email and address, and the discount code.

import { hold, scrollToEnd, send, tell } from "./chat.js";
import { isChanged } from "./panel.js";
import { hint } from "./pickers.js";

const READING_MS = 1500;
const FORMS = [".asked > form", ".change > form", "[data-form=discount]"];

export const forms = {
  async contact({ email, ...address }, form) {
    const action = { do: "contact", email, address: "street" in address ? address : null };
    const onRefusal = (error) => {
      if (error.status !== 422) return;
      tell("");
      hint(form, error.message);
      form.querySelector(".hint").scrollIntoView({ block: "nearest" });
    };
    hint(form, "");
    await submit(form, action, { onRefusal });
  },

  async discount({ code }, form) {
    const reply = await submit(form, { do: "discount", code });
    if (reply?.quote?.discount_code) scrollToEnd();
  },

  async shipping(_, form, { value, ariaPressed }) {
    if (ariaPressed === "true") return;
    if ((await submit(form, { do: "shipping", method: value }))?.quote) scrollToEnd();
  },
};

async function submit(form, action, options) {
  form.dataset.sent = "";
  const reply = await send({ action }, options);
  if (!reply) delete form.dataset.sent;
  return reply;
}

// An address or a code that was typed and not sent would be missing from the order.
export function unsentForm(button) {
  const fields = button.closest(".bill")?.querySelectorAll("form :is(input, select):enabled") ?? [];
  return [...fields].find((field) => isChanged(field) && !field.closest("details:not([open])"))?.form;
}

// Each reply brings its forms anew. What was typed in the last one, and not sent, moves into it.
function carryOver(turn, selector) {
  const form = turn.querySelector(selector);
  const earlier = [...document.querySelectorAll(`#turns .turn:not(:last-child) ${selector}`)].at(-1);
  if (!form || !earlier || earlier.closest("details:not([open])") || "sent" in earlier.dataset) return;
  for (const field of [...earlier.querySelectorAll("input, select")].filter(isChanged)) {
    form.querySelectorAll(`[name="${field.name}"]`).forEach((twin) => (twin.value = field.value));
    form.closest("details")?.setAttribute("open", "");
  }
}

document.addEventListener("drawn", () => {
  const turn = document.querySelector("#turns > .turn:last-child");
  if (!turn) return;
  for (const selector of FORMS) carryOver(turn, selector);
  const placing = turn.querySelector(".closing button");
  if (placing) hold(placing, READING_MS); // it may come up under a finger that presses "Checkout" again
});

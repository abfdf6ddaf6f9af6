// The forms on the way to an order: the email and address, and the discount code.

import { send, tell } from "./chat.js";
import { isChanged } from "./panel.js";
import { hint } from "./pickers.js";

const SETTLING_MS = 600;

export const forms = {
  contact({ email, ...address }, form) {
    const action = { do: "contact", email, address: "street" in address ? address : null };
    const onRefusal = (error) => {
      if (error.status !== 422) return;
      tell("");
      hint(form, error.message);
      form.querySelector(".hint").scrollIntoView({ block: "nearest" });
    };
    hint(form, "");
    return send({ action }, { onRefusal });
  },

  discount: ({ code }) => send({ action: { do: "discount", code } }),
};

// An address or a code that was typed and not sent would be missing from the order.
export function unsentForm(button) {
  const fields = button.closest(".bill")?.querySelectorAll("form :is(input, select):enabled") ?? [];
  return [...fields].find((field) => isChanged(field) && !field.closest("details:not([open])"))?.form;
}

// "Place order" may come up under a finger that is pressing "Continue" a second time.
document.addEventListener("drawn", () => {
  const closing = document.querySelector(".turn:last-child .closing");
  closing?.classList.add("fresh");
  setTimeout(() => closing?.classList.remove("fresh"), SETTLING_MS);
});

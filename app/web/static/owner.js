// Comforts for the owner's forms, which also work without it.

const ticks = [...document.querySelectorAll("[name=order]")];
const every = document.getElementById("every");

function showTicked() {
  const ticked = ticks.filter((tick) => tick.checked).length;
  for (const button of document.querySelectorAll(".many button")) button.disabled = !ticked;
  if (every) every.checked = ticked > 0 && ticked === ticks.length;
}

addEventListener("change", ({ target }) => {
  if (target === every) for (const tick of ticks) tick.checked = every.checked;
  showTicked();
});

addEventListener("keydown", ({ key, target }) => {
  if (key === "Enter" && target.name?.startsWith("tracking-")) target.nextElementSibling.click();
});

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

showTicked();

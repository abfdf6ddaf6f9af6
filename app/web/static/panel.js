// The drawer that shows the cart, the orders, the memory, or a kept page.

import { html } from "./api.js";

const [dialog, title, body, problem, news] = ["panel", "panel-title", "panel-body", "panel-problem", "panel-news"].map(
  (id) => document.getElementById(id),
);
let source = null;

export const isOpen = () => dialog.open;
export const close = () => dialog.close();

export async function open(path, heading) {
  source = path;
  await refresh();
  title.textContent = heading;
  tell("");
  if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
}

export async function refresh() {
  const page = new DOMParser().parseFromString(await html(source), "text/html");
  const controls = () => [...body.querySelectorAll("button, input, select, summary")];
  const focused = controls().indexOf(document.activeElement);
  body.replaceChildren(...(page.querySelector("main") ? [page.querySelector(".kept")] : page.body.children));
  if (focused >= 0) (controls()[focused] ?? body).focus();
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

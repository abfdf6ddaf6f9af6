export function select(tab) {
  const tabs = [...tab.parentElement.children];
  const panels = tab.closest(".tabs").querySelectorAll("[role=tabpanel]");
  tabs.forEach((other, place) => {
    other.setAttribute("aria-selected", other === tab);
    other.tabIndex = other === tab ? 0 : -1;
    panels[place].hidden = other !== tab;
  });
  tab.focus();
}

addEventListener("keydown", (event) => {
  if (!event.target.matches("[role=tab]")) return;
  const tabs = [...event.target.parentElement.children];
  const place = tabs.indexOf(event.target);
  const next = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  select(tabs.at(next));
});

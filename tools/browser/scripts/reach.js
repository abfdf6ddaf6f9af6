// Brings a control into view, and says what a click at its middle would meet.
(found, n) => {
  const element = found.elements[n];
  if (!element.isConnected || element.textContent !== found.texts[n]) return "changed";
  for (const opener of [element.closest("a"), element.form]) opener?.removeAttribute("target");
  const atMiddle = () => {
    const box = element.getClientRects()[0];
    return box && element.getRootNode().elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
  };
  if (!element.contains(atMiddle())) element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const top = atMiddle();
  if (element.contains(top)) return "free";
  for (let outer = top; outer && !outer.contains(element); outer = outer.parentElement) {
    if (getComputedStyle(outer).position === "fixed" || outer.matches("dialog, [role$=dialog]")) return "covered";
  }
  return "overlaid";
}

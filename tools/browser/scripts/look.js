// Reads the page as a visitor sees it, and changes nothing. It returns the visible part as HTML, in which each
// control carries its number as data-n, with a description of each control and the elements themselves.
() => {
  const MAX_CONTROLS = 2000, MAX_ELEMENTS = 40000;
  const ROLES = /^(button|link|option|radio|checkbox|switch|tab|menuitem\w*|combobox|searchbox|textbox|spinbutton)$/;
  const KEPT_ATTRIBUTES = /^(class|id|role|lang|href|src|alt|title|name|type|value|content|property|rel|disabled|item\w+|aria-label|data-(src|test\w*|price-type))$/;
  const SELECTED_CLASS = /(^|[\s_-])(selected|active|checked|chosen|current|on)($|\s)/i;
  const DISABLED_CLASS = /(^|[\s_-])(disabled|unavailable|sold-?out|out-of-stock|oos)($|\s)/i;
  // Tailwind's and Bootstrap's utility classes are ignored: select-none, for one, does not mark a dropdown.
  const UTILITY_CLASS = /[:[]|^((user-)?select-(none|all|auto|text)|(size|order|line-clamp)-[\d.]+|size-full|(text|fill|stroke|border|bg)-current|[wh]-fit|font-weight-\w+|items-\w+)$/;
  const VOID = /^(img|input|br|hr|meta|link|base)$/;
  const elements = [], controls = [], inView = [], frames = [], forms = [];
  let visited = 0, layers = 0;

  const tidy = (text, maxLength = 200) => String(text ?? "").replace(/\s+/g, " ").trim().slice(0, maxLength).toWellFormed();
  const escaped = (text) => text.toWellFormed().replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const rawAttribute = (element, name) => Element.prototype.getAttribute.call(element, name) ?? "";
  const attribute = (element, name) =>
    name === "class" ? rawAttribute(element, name).split(/\s+/).filter((one) => !UTILITY_CLASS.test(one)).join(" ") : rawAttribute(element, name);
  const onScreen = (box) => box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth;
  const isCheckable = (element) => element?.matches("input[type=radio], input[type=checkbox]");
  const address = (link) => (link && !/^(#$|javascript:)/i.test(link) && URL.parse(link, document.baseURI)?.href) || "";

  function isVisible(element) {
    const box = element.getBoundingClientRect();
    return box.width > 4 && box.height > 4 && box.right > 0 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  }

  function isHidden(element, style, box) {
    if (style.display === "contents" || element.matches("html, body")) return false;
    if (style.display === "none" || style.visibility !== "visible") return true;
    if (element.localName === "select") return false; // often made invisible, under a styled stand-in
    const clipped = style.overflow !== "visible" || style.clip !== "auto" || style.clipPath !== "none";
    if (clipped && (box.width <= 1 || box.height <= 1) && style.display !== "inline") return true;
    if (style.position === "fixed") return style.opacity === "0" || (box.width > 0 && box.height > 0 && !onScreen(box));
    const isOffScreen = box.width > 0 && (box.right + scrollX <= 0 || box.left >= innerWidth);
    return style.position === "absolute" && (style.opacity === "0" || isOffScreen);
  }

  function roleOf(element, style, around) {
    const tag = element.localName, role = attribute(element, "role");
    if (tag === "label" && element.control) return isCheckable(element.control) && !isVisible(element.control) ? element.control.type : "";
    if (isCheckable(element)) return isVisible(element) || !element.labels.length ? element.type : "";
    if (tag === "input") return /^(submit|button|image|reset)$/.test(element.type) ? "button" : "textbox";
    if (tag === "select") return "select";
    if (tag === "textarea" || attribute(element, "contenteditable") === "true") return "textbox";
    if (ROLES.test(role)) return /^(searchbox|spinbutton)$/.test(role) ? "textbox" : role;
    if (tag === "a" && element.hasAttribute("href")) return "link";
    if (tag === "button" || tag === "summary") return "button";
    if (around.inControl || element.matches("html, body, form, main, ul, ol")) return "";
    const isItem = element.matches("li, [data-value], [data-size], [data-color], [data-colour]");
    const isWrapper = isItem && element.querySelector("a[href], button, input, select, li");
    const points = style.cursor === "pointer" && (isItem || !around.points);
    return !isWrapper && (points || element.onclick || (isItem && tag !== "li")) ? "button" : "";
  }

  function visibleText(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (!node.matches || node.matches("script, style, select, textarea, svg") || getComputedStyle(node).display === "none") return "";
    return [...node.childNodes].map(visibleText).join(" ");
  }

  function nameOf(element, field, text) {
    const root = element.getRootNode();
    const labelledBy = attribute(field, "aria-labelledby").split(" ").map((id) => root.getElementById(id)).filter(Boolean);
    const inner = element.querySelector("img[alt], [aria-label], [title], svg title");
    const names = [
      labelledBy.map(visibleText).join(" "), attribute(field, "aria-label"), [...(field.labels ?? [])].map(visibleText).join(" "), text,
      attribute(element, "title"), attribute(element, "placeholder"), attribute(element, "alt"),
      attribute(element, "data-original-title"), attribute(element, "data-bs-original-title"), // where a tooltip moves the title
      inner && (inner.alt || attribute(inner, "aria-label") || attribute(inner, "title") || inner.textContent),
      ...["data-value", "data-size", "data-color", "data-colour"].map((name) => attribute(element, name)),
      isCheckable(field) && (field.title || attribute(field, "value")),
    ];
    return tidy(names.find((name) => name && name.trim()) || "");
  }

  function hintOf(element, field) {
    const icon = element.querySelector("i, svg, img, span[class]");
    const own = ["name", "id", "class", "autocomplete", "placeholder", "title", "rel", "data-action", "data-testid"].map((name) => attribute(field, name));
    const iconNames = icon ? [attribute(icon, "class"), icon.querySelector("use")?.href.baseVal.split("#").pop()] : [];
    return tidy([...own, ...iconNames].join(" "), 400);
  }

  function describe(element, role, style, box, around) {
    const field = element.localName === "label" && element.control ? element.control : element;
    const isButton = role === "button" && field.localName === "input";
    const text = tidy(isButton ? field.value : visibleText(element));
    const classes = `${attribute(element, "class")} ${element.parentElement?.children.length === 1 ? attribute(element.parentElement, "class") : ""}`;
    const is = (...names) => names.some((name) => !["", "false"].includes(attribute(field, name)));
    const form = field.form ?? element.closest("form");
    if (form && !forms.includes(form)) forms.push(form);
    return {
      n: controls.length, role, text, name: nameOf(element, field, text), hint: hintOf(element, field),
      type: field.matches("input, button") ? field.type : "", key: tidy(attribute(field, "name")),
      href: address(attribute(element, "href") || attribute(element, "onclick").match(/location(?:\.href)?\s*=\s*['"]([^'"]+)/)?.[1]),
      value: field.type === "password" || !/textbox|select/.test(role) ? "" : tidy(field.selectedOptions?.[0]?.text ?? field.value ?? text),
      choices: [...(field.options ?? [])].filter((one) => !one.hidden).slice(0, MAX_CONTROLS)
        .map((one) => ({ text: tidy(one.text), value: tidy(one.value), disabled: one.disabled })),
      disabled: field.matches(":disabled") || is("aria-disabled") || DISABLED_CLASS.test(classes) || style.textDecorationLine.includes("line-through"),
      selected: isCheckable(field) ? field.checked : is("aria-checked", "aria-selected", "aria-pressed", "aria-current") || SELECTED_CLASS.test(classes),
      opens: role === "combobox" || is("aria-haspopup") || field.hasAttribute("aria-expanded") || field.localName === "summary",
      readonly: Boolean(field.readOnly), required: Boolean(field.required) || is("aria-required"),
      form: form ? forms.indexOf(form) : null, target: form ? tidy(`${attribute(form, "role")} ${attribute(form, "action")}`) : "",
      layer: around.layer, in_view: onScreen(box), box: [box.left, box.top, box.right, box.bottom].map(Math.round),
    };
  }

  function textOf(node, around) {
    if (around.shown && node.data.trim()) inView.push(node.data);
    return escaped(node.data);
  }

  function childrenOf(element) {
    if (element.matches("details:not([open])")) return element.querySelectorAll(":scope > summary");
    if (element.matches("select, textarea, svg, iframe")) return [];
    const slotted = element.assignedNodes?.() ?? [];
    return slotted.length ? slotted : (element.shadowRoot ?? element).childNodes;
  }

  function serialize(element, marks, inner) {
    const tag = /^[a-z][a-z0-9]*$/.test(element.localName) ? element.localName : "div";
    const attributes = element.getAttributeNames().filter((name) => KEPT_ATTRIBUTES.test(name) && !(name === "value" && element.type === "password"))
      .map((name) => ` ${name}="${escaped(attribute(element, name).slice(0, 600))}"`);
    return `<${tag}${attributes.join("")}${marks}>${VOID.test(tag) ? "" : `${inner}</${tag}>`}`;
  }

  function walk(node, around) {
    if (node.nodeType === Node.TEXT_NODE) return textOf(node, around);
    if (node.nodeType !== Node.ELEMENT_NODE || ++visited > MAX_ELEMENTS || node.matches("script, style, noscript, template")) return "";
    if (node.matches("meta, link")) return serialize(node, "", "");
    const style = getComputedStyle(node), box = node.getBoundingClientRect();
    if (isHidden(node, style, box)) return "";
    if (node.localName === "iframe" && box.height > 10) frames.push(tidy(`${node.title} ${node.name} ${node.src}`, 400));
    const floats = !around.layer && (style.position === "fixed" || node.matches("dialog, [role$=dialog], [aria-modal=true]"));
    const here = { ...around, layer: floats ? ++layers : around.layer, shown: style.display === "contents" ? around.shown : onScreen(box) };
    const role = controls.length < MAX_CONTROLS && node.getClientRects().length ? roleOf(node, style, around) : "";
    let marks = `${floats ? ` data-layer="${layers}"` : ""}${style.textDecorationLine.includes("line-through") ? ' style="line-through"' : ""}`;
    if (role) {
      marks += ` data-n="${controls.length}"`;
      controls.push(describe(node, role, style, box, here));
      elements.push(node);
    }
    here.points = style.cursor === "pointer";
    here.inControl ||= node.matches("a[href], button, label, summary, [role=option], [role=radio]");
    return serialize(node, marks, [...childrenOf(node)].map((child) => walk(child, here)).join(""));
  }

  const data = [...document.scripts].map((script) => script.type === "application/ld+json"
    ? `<script type="application/ld+json">${script.text.toWellFormed().replace(/</g, "\\u003c")}</script>`
    : (script.text.match(/currency[\w"'\\:={ ]{1,20}[A-Z]{3}\b/gi) ?? []).slice(0, 20).map((found) => `<script>${found}</script>`).join(""));
  const tags = [...(document.head?.querySelectorAll("meta, base, link[rel=canonical]") ?? [])].map((tag) => serialize(tag, "", ""));
  const body = document.body ? walk(document.body, { layer: 0 }) : "";
  const head = `<head><title>${escaped(document.title)}</title>${tags.join("")}${data.join("")}</head>`;
  const links = [...document.querySelectorAll("a[href]")].slice(0, MAX_CONTROLS)
    .map((link) => ({ text: tidy(link.textContent.trim() || link.ariaLabel || link.title), href: address(attribute(link, "href")) }));
  return {
    elements,
    texts: elements.map((element) => element.textContent),
    seen: JSON.stringify({
      url: location.href, title: tidy(document.title), html: `<html lang="${escaped(document.documentElement.lang ?? "")}">${head}${body}</html>`,
      text: tidy(inView.join(" "), 4000), controls, links: links.filter((link) => link.href), frames,
      above: Math.round(scrollY), below: Math.max(0, Math.round(document.documentElement.scrollHeight - scrollY - innerHeight)),
    }),
  };
}

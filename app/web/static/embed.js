// <script src="https://SERVER/embed.js" defer></script> puts a chat button on a shop's page.
// data-token names the logged-in customer, and data-label words the button.

(() => {
  const { src, dataset } = document.currentScript;
  const server = new URL(src).origin;
  const label = dataset.label || "Ask our shopper";

  // Styles are set as properties, which a host's Content-Security-Policy allows.
  function make(tag, properties, style) {
    const element = Object.assign(document.createElement(tag), properties);
    element.style.cssText = `position: fixed; z-index: 2147483000; border: 0; box-shadow: 0 8px 40px #0004; ${style}`;
    return element;
  }

  const button = make(
    "button",
    { type: "button", textContent: label },
    `right: 20px; bottom: 20px; padding: 14px 22px; border-radius: 28px; /* the shop's colours */
     font: 600 15px/1.3 system-ui, sans-serif; cursor: pointer;`,
  );
  const margin = "clamp(0px, 100vw - 440px, 20px)"; // none on a phone
  const frame = make(
    "iframe",
    { title: label, src: `${server}/?embedded=1` },
    `right: ${margin}; bottom: ${margin}; width: min(440px, 100vw); height: min(860px, 100dvh - 2 * ${margin});
     border-radius: ${margin}; background: #faf8f4;`,
  );
  const host = document.createElement("div");
  const shadow = host.attachShadow({ mode: "open" });

  function show(open) {
    if (!frame.isConnected) shadow.append(frame);
    frame.hidden = !open;
    button.hidden = open;
    (open ? frame : button).focus();
  }

  // A visitor's token is kept by the shop's page, because browsers block or clear what a frame stores.
  function stored(method, ...value) {
    try {
      return localStorage[method](`shopper ${server}`, ...value);
    } catch {
      return null;
    }
  }

  button.addEventListener("click", () => show(true));
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== server) return;
    if (data?.shopper === "ready") {
      source.postMessage({ shopper: "tokens", customer: dataset.token, visitor: stored("getItem") }, server);
    }
    if (data?.shopper === "keep") stored("setItem", data.token);
    if (data?.shopper === "close") show(false);
  });

  shadow.append(button);
  if (document.body) document.body.append(host);
  else addEventListener("DOMContentLoaded", () => document.body.append(host));
})();

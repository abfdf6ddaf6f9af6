// <script src="https://SERVER/embed.js" defer></script> puts a chat button on a shop's page.
// data-token names the logged-in customer, and data-label words the button.
// window.PersonalShopper has setToken(token), clearToken(), open() and close().

(() => {
  const script = document.currentScript;
  const TAKE_OVER = Symbol.for("shopper.takeOver");
  if (window.PersonalShopper?.[TAKE_OVER]) return window.PersonalShopper[TAKE_OVER](script); // the shop ran it again

  const server = new URL(script.src).origin;
  const label = script.dataset.label || "Ask our shopper";
  const PATIENCE_MS = 20_000;
  const PATIENCE_ONCE_LOADED_MS = 1500;

  // Styles are set as properties, which a host's Content-Security-Policy allows.
  function make(tag, properties, style) {
    const element = Object.assign(document.createElement(tag), properties);
    element.style.cssText = style;
    return element;
  }

  const floating = `position: fixed; z-index: 2147483000; box-sizing: border-box; border: 0;
    box-shadow: 0 8px 40px #0004; font: 600 15px/1.3 system-ui, sans-serif;`;
  const margin = "clamp(0px, 100vw - 440px, 20px)"; // none on a phone
  const frameStyle = `${floating} right: ${margin}; bottom: ${margin}; width: min(440px, 100vw);
    height: min(860px, 100dvh - 2 * ${margin}); border-radius: ${margin}; background: #faf8f4;`;
  const button = make(
    "button",
    { type: "button" },
    `${floating} right: 20px; bottom: 20px; padding: 14px 22px; border-radius: 28px; /* the shop's colours */
     cursor: pointer;`,
  );
  const badge = make(
    "span",
    {},
    "margin-left: 8px; padding: 1px 7px; border-radius: 12px; background: #fff; color: #1d2321; font-size: 13px;",
  );
  const notice = make(
    "div",
    { role: "alert", hidden: true },
    `${floating} right: 20px; bottom: 80px; max-width: min(320px, 100vw - 40px); padding: 12px 16px;
     border-radius: 14px; background: #fff; color: #1d2321; font-weight: 400;`,
  );
  const dismiss = make(
    "button",
    { type: "button", textContent: "Close" },
    "padding: 6px; border: 0; background: none; color: inherit; font: inherit; text-decoration: underline; cursor: pointer;",
  );
  const host = document.createElement("div");
  const shadow = host.attachShadow({ mode: "open" });

  // The shop's page keeps these, because browsers block or clear what a frame stores.
  function storedIn(storage) {
    let fallback = null;
    return {
      get() {
        try {
          return window[storage].getItem(`shopper ${server}`) ?? fallback;
        } catch {
          return fallback;
        }
      },
      set(value) {
        try {
          window[storage][value ? "setItem" : "removeItem"](`shopper ${server}`, value);
        } catch {
          fallback = value;
        }
      },
    };
  }
  const [visitorsToken, lastPage] = [storedIn("localStorage"), storedIn("sessionStorage")];

  let customer = script.dataset.token || null;
  let { isOpen = false, count = null, shopper } = parsed(() => lastPage.get());
  let frame = null;
  let isReady = false;
  let wantsFocus = false;
  let wasRefused = false;
  let timer;

  function parsed(read) {
    try {
      return JSON.parse(read()) ?? {};
    } catch {
      return {};
    }
  }

  // A shop may sign a new token for each page, so it is the name in it that tells whose count was stored.
  function currentShopper() {
    const token = customer ?? visitorsToken.get();
    return parsed(() => atob(token.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub ?? null;
  }

  // The frame covers nothing until it has answered. It keeps its size meanwhile, so that it can scroll to the end.
  function draw() {
    const isShown = isOpen && isReady;
    if (frame) frame.inert = !isShown;
    if (frame) frame.style.visibility = isShown ? "visible" : "hidden";
    badge.textContent = count;
    button.hidden = isShown;
    button.replaceChildren(isOpen ? "Opening…" : label, ...(count ? [badge] : []));
    button.ariaLabel = count && !isOpen ? `${label}, ${count} in your cart` : null;
    lastPage.set(isOpen || count !== null ? JSON.stringify({ isOpen, count, shopper: currentShopper() }) : null);
    if (!isShown || !wantsFocus) return;
    wantsFocus = false;
    frame.focus();
    tellFrame("focus");
  }

  function tellFrame(name, details) {
    if (isReady) frame.contentWindow?.postMessage({ shopper: name, ...details }, server);
  }

  function load() {
    frame = make("iframe", { title: label, src: `${server}/?embedded=1` }, frameStyle);
    frame.addEventListener("load", () => isReady || giveUpAfter(PATIENCE_ONCE_LOADED_MS)); // a blocked one loads too
    giveUpAfter(PATIENCE_MS);
    shadow.append(frame);
  }

  function unload() {
    clearTimeout(timer);
    frame?.remove();
    [frame, isReady] = [null, false];
  }

  function giveUpAfter(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      console.warn(`${server} did not load. Is ${location.origin} in SHOPPER_EMBED_ORIGINS, and the server in frame-src?`);
      notice.hidden = !isOpen;
      notice.replaceChildren("The chat could not be loaded. Please try again later. ", dismiss);
      isOpen = false;
      unload();
      draw();
    }, milliseconds);
  }

  // A closed chat is loaded only to learn the count, once for each shopper and tab.
  function start() {
    const isCountMissing = count === null && (customer || visitorsToken.get());
    if (!frame && host.isConnected && (isOpen || isCountMissing)) load();
    draw();
  }

  function open() {
    isOpen = wantsFocus = notice.hidden = true;
    start();
  }

  function close() {
    const hadFocus = Boolean(shadow.activeElement);
    [isOpen, notice.hidden] = [false, true];
    draw();
    if (hadFocus) button.focus();
  }

  // The frame goes with the token, and so does all that it showed.
  function setToken(token) {
    if ((token || null) === customer) return;
    [customer, count] = [token || null, null];
    unload();
    start();
  }

  const observer = new MutationObserver(([{ target }]) => setToken(target.dataset.token));

  function takeOver(tag) {
    observer.disconnect();
    observer.observe(tag, { attributeFilter: ["data-token"] });
    setToken(tag.dataset.token);
    if (document.body) attach();
    else addEventListener("DOMContentLoaded", attach);
  }

  function attach() {
    if (host.isConnected) return;
    unload();
    document.body.append(host);
    start();
  }

  const messages = {
    ready() {
      clearTimeout(timer);
      isReady = true;
      tellFrame("tokens", { customer, visitor: visitorsToken.get() });
    },
    keep: ({ token }) => visitorsToken.set(token),
    cart(cart) {
      [count, wasRefused] = [cart.count, false];
    },
    refused() {
      if (wasRefused) return; // or a shop that answers with another bad token would go round for ever
      wasRefused = true;
      dispatchEvent(new Event("shopper:token-refused"));
    },
    close,
  };

  addEventListener("message", ({ source, origin, data }) => {
    if (!frame || source !== frame.contentWindow || origin !== server) return;
    messages[data?.shopper]?.(data);
    draw();
  });
  addEventListener("focus", () => tellFrame("wake"));
  button.addEventListener("click", () => (isOpen ? close() : open()));
  dismiss.addEventListener("click", close);

  if (shopper !== currentShopper()) count = null;
  shadow.append(button, notice);
  window.PersonalShopper = { setToken, clearToken: () => setToken(null), open, close, [TAKE_OVER]: takeOver };
  takeOver(script);
})();

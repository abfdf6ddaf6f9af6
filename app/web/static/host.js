// Messages to and from the shop's page, where embed.js runs.
// The parent is one of the listed origins, or the browser would not have loaded this frame.

export function tellHost(shopper, details) {
  if (parent !== window) parent.postMessage({ shopper, ...details }, "*");
}

export function onHost(name, listener) {
  addEventListener("message", ({ source, data }) => source === parent && data?.shopper === name && listener(data));
}

export function hostsTokens() {
  if (parent === window) return {};
  return new Promise((resolve) => {
    onHost("tokens", resolve);
    tellHost("ready");
  });
}

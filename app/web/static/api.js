// Calls to the server. The page goes by its cookie. Embedded, it goes by a token, as browsers block cookies in frames.

export const embedded = "embedded" in document.body.dataset;
let token = null;
let isCustomer = false;

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail ?? "Something went wrong. Please try again.");
    this.status = status;
  }
}

export async function call(method, path, body, accept = "*/*") {
  const headers = { Accept: accept, "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const credentials = embedded ? "omit" : "same-origin";
  const response = await fetch(path, { method, headers, credentials, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal(0, "I can't reach the shop. Check your connection and try again.");
  });
  keepToken(response.headers.get("Shopper-Token")); // erasing ends the old one
  if (response.status === 401) throw new Refusal(401, "I no longer know who you are. Please reload the page.");
  if (!response.ok) throw new Refusal(response.status, (await response.json().catch(() => ({}))).detail);
  return response;
}

export const json = async (...request) => (await call(...request)).json();
export const html = async (path) => (await call("GET", path)).text();

export async function streamTurn(path, message, onEvent) {
  const response = await call("POST", path, message, "text/event-stream");
  for await (const [name, data] of events(response)) {
    if (name === "problem") throw new Refusal(data.status, data.detail);
    if (name === "turn") return response.headers.get("Shopper-Erased") === "1" ? { ...data, erased: true } : data;
    onEvent(name, data);
  }
  throw new Refusal(0, "The answer was cut off. Check the latest reply before you try again.");
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  while (true) {
    const { value, done } = await reader.read().catch(() => ({ done: true }));
    if (done) return;
    const whole = (unread + value).split("\n\n");
    unread = whole.pop();
    for (const event of whole) {
      const found = event.match(/^event: (\w+)\ndata: (.*)$/);
      if (found) yield [found[1], JSON.parse(found[2])];
    }
  }
}

export async function identify() {
  if (!embedded) return;
  const { customer, visitor } = await hostsTokens();
  token = customer || visitor;
  isCustomer = Boolean(customer);
  if (customer) return; // if it has expired, the shopper is told, and not quietly made a stranger
  const known = token && (await call("GET", "/api/orders").catch((refusal) => refusal)).status !== 401;
  if (!known) keepToken((await json("POST", "/api/tokens", {})).token);
}

// The parent is one of the listed origins, or the browser would not have loaded this frame.
export const tellHost = (shopper, details) => parent.postMessage({ shopper, ...details }, "*");

export function keepToken(given) {
  if (!given) return;
  token = given;
  if (!isCustomer) tellHost("keep", { token }); // a customer's must not outlast their login at the shop
}

function hostsTokens() {
  if (parent === window) return {};
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => source === parent && data?.shopper === "tokens" && resolve(data));
    tellHost("ready");
  });
}

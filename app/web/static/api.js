// Calls to the server. The page goes by its cookie. Embedded, it goes by a token, as browsers block cookies in frames.

import { hostsTokens, tellHost } from "./host.js";

export const embedded = "embedded" in document.body.dataset;
export const SIGNED_OUT = "This page was cleared, because its profile was erased, joined to another or signed out.";

let caller = {}; // whom the page is drawn for: { token, session, isCustomer, entering }

export class Refusal extends Error {
  constructor(status, detail) {
    super(detail ?? "Something went wrong. Please try again.");
    this.status = status;
  }
}

// A refused call is never sent again: it was meant for a shopper who is gone.
export async function call(method, path, body, accept) {
  const asker = caller;
  await entered(asker);
  const { session } = asker;
  const response = await request(asker, method, path, body, accept).catch((refusal) => {
    if (refusal.status !== 401) throw refusal;
    if (asker === caller && asker.session === session) signedOut();
  });
  if (!response || asker !== caller) throw new Refusal(401, SIGNED_OUT);
  return response;
}

async function request(asker, method, path, body, accept = "*/*") {
  const headers = { Accept: accept, "Content-Type": "application/json" };
  if (asker.token) headers.Authorization = `Bearer ${asker.token}`;
  if (asker.session) headers["Shopper-Session"] = asker.session;
  const credentials = embedded ? "omit" : "same-origin";
  const response = await fetch(path, { method, headers, credentials, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal(0, "I can't reach the shop. Check your connection and try again.");
  });
  asker.session = response.headers.get("Shopper-Session") ?? asker.session;
  keepToken(asker, response.headers.get("Shopper-Token"));
  if (!response.ok) throw new Refusal(response.status, (await response.json().catch(() => ({}))).detail);
  return response;
}

export const json = async (...request) => (await call(...request)).json();
export const html = async (path) => (await call("GET", path)).text();

export async function streamTurn(path, message, onEvent) {
  const response = await call("POST", path, message, "text/event-stream");
  for await (const [name, data] of events(response)) {
    if (name === "problem") throw new Refusal(data.status, data.detail);
    if (name === "turn") return data;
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

function signedOut() {
  caller = {};
  document.dispatchEvent(new Event("signed-out"));
}

function entered(asker) {
  asker.entering ??= (embedded ? enterFrame(asker) : enterPage(asker)).catch((refusal) => {
    asker.entering = asker.session = null; // so that the next call tries again
    throw refusal;
  });
  return asker.entering;
}

// Resolves to the refusal if the server does not know the caller, and else to null.
async function attempt(asker) {
  try {
    await request(asker, "GET", "/ui/session");
    return null;
  } catch (refusal) {
    if (refusal.status !== 401) throw refusal;
    return refusal;
  }
}

async function enterPage(asker) {
  if (!(await attempt(asker))) return;
  await request(asker, "HEAD", "/"); // which sets a new visitor's cookie
  if (await attempt(asker)) throw new Refusal(401, "This page needs its cookie. Please allow it, and reload.");
}

async function enterFrame(asker) {
  const { customer, visitor } = await hostsTokens();
  Object.assign(asker, { token: customer || visitor, isCustomer: Boolean(customer) });
  if (customer) return enterAsCustomer(asker, visitor);
  if (!visitor || (await attempt(asker))) await request(asker, "POST", "/api/tokens", {});
}

// One whose token is refused is told so, and not quietly made a stranger.
async function enterAsCustomer(asker, guest) {
  const refusal = await attempt(asker);
  if (refusal) {
    tellHost("refused");
    throw refusal;
  }
  if (!guest) return;
  await request(asker, "POST", "/api/merges", { guest }).catch((failure) => {
    if (failure.status !== 403) throw failure; // else the guest is merged already, or has expired
  });
  tellHost("keep", { token: null });
}

function keepToken(asker, token) {
  if (!token) return;
  asker.token = token;
  if (!asker.isCustomer) tellHost("keep", { token }); // a customer's must not outlast their login at the shop
}

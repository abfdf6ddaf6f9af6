"""The merchant's server: its profile, negotiation, idempotency and faults."""

import json
import threading
from copy import deepcopy
from dataclasses import dataclass
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

import httpx
from ucp_sdk.models.schemas import profile

from support.ucp_merchant.goods import VERSION, Declined
from support.ucp_merchant.spec import OPERATIONS, check_answer, check_request
from support.ucp_merchant.till import Till
from support.ucp_merchant.wire import Handler, Refused

CAPABILITIES = ("catalog.search", "catalog.lookup", "cart", "checkout", "fulfillment", "order")
CARDS = {"com.example.cards": [{"id": "cards", "version": VERSION, "available_instruments": [{"type": "card"}]}]}
CODES = {401: "unauthorized", 403: "AuthenticationRequired", 429: "rate_limited"}


@dataclass
class Fault:
    act: object
    on: str | None  # an operation, or None for all
    times: float
    after: bool  # the operation is carried out first


class Merchant(Till):
    """It bills by invoice, unless it takes `cards`."""

    def __init__(self, transport="rest", *, cards=False, currency="USD", capabilities=CAPABILITIES):
        super().__init__(currency)
        self.transport, self.capabilities = transport, capabilities
        self.handlers = CARDS if cards else {}
        self.barred = set()
        self.errors_as_200 = False  # over MCP
        self.calls, self.violations, self.documents = [], [], {}
        self.edit = lambda operation, answer: answer  # runs after validation, so it can break the spec
        self._faults, self._agents, self._answers = [], {}, {}
        self._lock, self._released = threading.RLock(), threading.Event()
        self.add("trail-gloves", "Trail Gloves", 4500, {"Size": ["S", "M", "L"]}, metadata={"brand": "Fjell"})
        self.add("liner-gloves", "Merino Liner Gloves", 2200, rating={"value": 4.5, "scale_max": 5, "count": 31})
        self.add("summit-gloves", "Summit Gloves", 9900)
        self.add("camp-mug", "Camp Mug", 1400)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.merchant, self.url = self, f"http://127.0.0.1:{self._server.server_port}"
        self.documents["/.well-known/ucp"] = self._profile()
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, kind, *_):
        self._released.set()
        self._server.shutdown()
        self._server.server_close()
        assert not self.violations, "\n".join(self.violations)

    def fail(self, status, on=None, times=float("inf"), after=False, retry_after=None):
        def refuse():
            headers = {} if retry_after is None else {"Retry-After": retry_after}
            raise Refused(status, CODES.get(status, "server_error"), headers)

        self._faults.append(Fault(refuse, on, times, after))

    def hang(self, on=None, times=float("inf"), after=False):
        """Answers nothing until `mend`. With `after`, the work is done and only the answer is lost."""
        released = self._released

        def wait():
            released.wait(60)
            raise Refused(504, "server_error")

        self._faults.append(Fault(wait, on, times, after))

    def rename(self, field, to):
        self.edit = lambda operation, answer: json.loads(json.dumps(answer).replace(f'"{field}":', f'"{to}":'))

    def mend(self):
        self._released.set()
        self._faults, self._released, self.edit = [], threading.Event(), lambda operation, answer: answer

    def called(self, operation):
        return [call for call in self.calls if call.operation == operation]

    def answer(self, call):
        self.calls.append(call)
        check_request(call)
        self._suffer(call, after=False)
        if call.operation in self.barred:
            raise Refused(403, CODES[403])
        with self._lock:
            answer = self._once(call, self._shared_with(call.profile))
        check_answer(call.operation, answer)
        self._suffer(call, after=True)
        return self.edit(call.operation, self.as_sent(deepcopy(answer)))

    def as_sent(self, answer):
        return answer

    def _suffer(self, call, after):
        for fault in self._faults:
            if fault.on in (None, call.operation) and fault.after == after and fault.times > 0:
                fault.times -= 1
                fault.act()

    def _once(self, call, shared):
        if not call.key:
            return self._outcome(call, shared)
        if call.key not in self._answers:
            self._answers[call.key] = call, deepcopy(self._outcome(call, shared))
        first, answer = self._answers[call.key]
        if (first.operation, first.id, first.body) != (call.operation, call.id, call.body):
            raise ValueError("an idempotency key was used for two requests")
        return answer

    def _outcome(self, call, shared):
        if "fulfillment" in (call.body or {}) and "dev.ucp.shopping.fulfillment" not in shared:
            raise ValueError("fulfillment was not negotiated")
        try:
            if f"dev.ucp.shopping.{OPERATIONS[call.operation][0]}" not in shared:
                raise Declined("capabilities_incompatible", "That was not negotiated.")
            answer = getattr(self, call.operation)(call.body, call.id)
        except Declined as declined:
            return declined.body
        active = {name: [{"version": VERSION}] for name in shared}
        return {"ucp": {"version": VERSION, "capabilities": active, "payment_handlers": self.handlers}, **answer}

    def _shared_with(self, url):
        self._agents[url] = self._agents.get(url) or self._fetch_agent(url)
        return self._agents[url].keys() & {f"dev.ucp.shopping.{name}" for name in self.capabilities}

    def _fetch_agent(self, url):
        if urlsplit(url).hostname != "127.0.0.1":  # a test connects to nothing else
            raise Refused(400, "invalid_profile_url")
        try:
            with httpx.Client(trust_env=False, verify=False) as client:
                response = client.get(url).raise_for_status()
        except httpx.HTTPError as error:
            raise Refused(424, "profile_unreachable") from error
        agent = profile.PlatformSchema.model_validate(response.json()).ucp
        if agent.version != VERSION or "public" not in response.headers.get("Cache-Control", ""):
            raise ValueError("the agent's profile has another version, or may not be cached")
        return agent.capabilities

    def _profile(self):
        path = "/ucp/v1" if self.transport == "rest" else "/api/ucp/mcp"
        service = {"version": VERSION, "transport": self.transport, "endpoint": self.url + path}
        listed = {f"dev.ucp.shopping.{name}": [_capability(name)] for name in self.capabilities}
        ucp = {"version": VERSION, "services": {"dev.ucp.shopping": [service]}, "capabilities": listed}
        document = {"ucp": ucp | {"payment_handlers": self.handlers}}
        profile.BusinessSchema.model_validate(document)
        return document


def _capability(name):
    schema = f"https://ucp.dev/{VERSION}/schemas/shopping/{name.replace('.', '_')}.json"
    return {"version": VERSION, "schema": schema} | (
        {"extends": "dev.ucp.shopping.checkout"} if name == "fulfillment" else {}
    )

"""Each way in which a UCP shop says no, as a ShopError."""

import httpx

from shopper.domain.errors import ShopError
from shopper.tools.network.client import GONE, raise_for_status
from shopper.tools.shops.ucp.profile import VERSION
from shopper.tools.shops.ucp.reading import Json, dig, label, message_text, validate
from shopper.tools.shops.ucp.responses import UcpMessage, WithMessages

SOLD_OUT = {"out_of_stock", "item_unavailable"}

_CHECK_THE_SETTING = "so check SHOPPER_UCP_PROFILE_URL"
_NEGOTIATION = {
    "invalid_profile_url": f"it refused the address of this agent's profile, {_CHECK_THE_SETTING}",
    "profile_unreachable": f"it could not fetch this agent's profile, {_CHECK_THE_SETTING}",
    "profile_malformed": f"it could not read this agent's profile, {_CHECK_THE_SETTING}",
    "version_unsupported": f"it no longer speaks UCP {VERSION}",
}
# JSON-RPC errors may come with HTTP 200. The catch-all -32000 is left out: it may stand for an outage or a conflict.
_HTTP_STATUS = {-32700: 400, -32600: 400, -32601: 403, -32602: 400, -32603: 500, -32001: 424}
_NO_ACCESS = ("authentication", "unauthorized", "forbidden", "accessdenied")


class DeclinedError(ShopError):
    """The shop understood the request, and answered with messages in place of a product, cart or checkout."""

    def __init__(self, errors: list[UcpMessage]) -> None:
        reasons = label(" ".join(map(message_text, errors))).rstrip(".")
        super().__init__(f"it said “{reasons}”" if reasons else "it declined, and gave no reason")
        self.codes = {error.code for error in errors}


def unwrap(answer: Json | None) -> Json:
    if answer is None:
        raise ShopError("its answer could not be read: it is not UCP")
    if dig(answer, "ucp", "status") == "error":
        raise DeclinedError(validate(WithMessages, answer).errors)
    return answer


def raise_for_failure(response: httpx.Response, problem: object) -> None:
    """`problem` is the body of a REST error, or the data of a JSON-RPC one."""
    if clause := _NEGOTIATION.get(str(dig(problem, "code"))):
        raise ShopError(clause, 424)
    raise_for_status(response)


def raise_for_rpc_error(response: httpx.Response, error: object) -> None:
    raise_for_failure(response, dig(error, "data"))
    if error is None:
        return
    code = dig(error, "code")
    message = str(dig(error, "message") or "")
    if code != -32603 and any(word in f"{message} {dig(error, 'data', 'code')}".lower() for word in _NO_ACCESS):
        raise_for_status(httpx.Response(403))
    status = _HTTP_STATUS.get(code) if isinstance(code, int) else None
    raise ShopError(f"it answered with the error “{label(message)}”", status)


def is_gone(error: ShopError) -> bool:
    return "not_found" in error.codes if isinstance(error, DeclinedError) else error.status in GONE


def is_forbidden(error: ShopError) -> bool:
    """Whether the shop keeps this operation from an agent that has no account with it."""
    if isinstance(error, DeclinedError):
        return "capabilities_incompatible" in error.codes
    return error.status in (401, 403)

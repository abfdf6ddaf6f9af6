"""Says why a call failed. A server's own error text is never repeated: it may quote the key or the message."""

from typing import Literal

from langchain_core import exceptions

from shopper.domain.render.markdown import quoted
from shopper.tools.models.errors import BadOutputError, ModelError
from shopper.tools.models.names import ModelSource

MEANWHILE = "Until that is mended I use my built-in understanding, so you can keep shopping."
MAX_CAUSES = 5

PermanentCause = Literal["credit", "key", "access", "tools", "name", "parameter"]

# Providers disagree on the status for these, so their codes and words come first.
_MARKERS: dict[PermanentCause, tuple[str, ...]] = {
    "credit": ("insufficient_quota", "credit_balance_exhausted", "credit balance is too low", "billing_error"),
    "key": ("invalid_api_key", "api_key_invalid", "api key not valid", "anthropic authentication failed"),
    "access": ("unsupported_country_region_territory", "user location is not supported"),
    "tools": ("does not support tools", "support tool use", "tools param requires", "--enable-auto-tool-choice"),
    "name": ("model_not_found", "model_decommissioned"),
    "parameter": ("unsupported_parameter", "unsupported_value", "unknown_parameter", "does not support thinking"),
}
_PERMANENT_STATUSES: dict[int | None, PermanentCause] = {
    401: "key",
    402: "credit",
    403: "access",
    404: "name",
    410: "name",
}
_OUR_PARAMETERS = ("reasoning_effort", "reasoning.effort", "effort parameter", "thinking level", "stream_options")
_STATUS_OF_CLASS = {
    exceptions.ModelAuthenticationError: 401,
    exceptions.ModelPermissionDeniedError: 403,
    exceptions.ModelNotFoundError: 404,
    exceptions.ModelRateLimitError: 429,
    exceptions.ModelInvalidRequestError: 400,
}
_BAD_REQUEST_STATUSES = (400, 413, 422)  # no reason to pause for every shopper
_MALFORMED_BODY = (ValueError, TypeError, LookupError, AttributeError, UnboundLocalError)  # as the SDKs raise for one


class NoToolsError(Exception):
    """A model's class has no `bind_tools`."""


def as_model_error(error: BaseException, source: ModelSource) -> ModelError:
    status = _status(error)
    if cause := _permanent_cause(error, status):
        why, notice = _messages_for(cause, source)
        return ModelError(why, f"{notice} {MEANWHILE}")
    if isinstance(error, exceptions.ContextOverflowError) or getattr(error, "code", None) == "context_length_exceeded":
        return BadOutputError("the conversation does not fit the model's context")
    if status == 429:
        return ModelError("rate limited")
    if status:
        error_class = BadOutputError if status in _BAD_REQUEST_STATUSES else ModelError
        return error_class(f"HTTP {status}")
    return _without_status(error)


def _permanent_cause(error: BaseException, status: int | None) -> PermanentCause | None:
    if isinstance(error, NoToolsError):
        return "tools"
    if isinstance(error, UnicodeEncodeError) and error.encoding == "ascii":  # only a header must be ASCII: the key
        return "key"
    parameter = getattr(error, "param", None)
    text = f"{getattr(error, 'code', None)} {getattr(error, 'type', None)} {parameter} {error}".lower()
    for cause, markers in _MARKERS.items():
        if any(marker in text for marker in markers):
            return cause
    if status in _BAD_REQUEST_STATUSES and parameter == "tools":
        return "tools"
    if status in _BAD_REQUEST_STATUSES and any(name in text for name in _OUR_PARAMETERS):
        return "parameter"
    return _PERMANENT_STATUSES.get(status)


def _messages_for(cause: PermanentCause, source: ModelSource) -> tuple[str, str]:
    """The message for the log, and the one for the shopper."""
    name = quoted(source.name)
    setting = _as_code(source.setting)
    key = _as_code(source.key_setting)
    address = f", or check `{source.address_setting}`" if source.address_setting else ""
    effort = " and `SHOPPER_REASONING_EFFORT`" if source.provider else ""
    messages: dict[PermanentCause, tuple[str, str]] = {
        "key": (
            f"key refused: check {source.key_setting}",
            f"The model provider does not accept the key. Check {key}.",
        ),
        "credit": (f"no credit left: check {source.key_setting}", f"The account behind {key} has no credit left."),
        "access": (
            f"access refused: check the region and {source.key_setting}",
            f"The model provider refuses access to {name}. It may not serve this region, or {key} may lack the right.",
        ),
        "name": (
            f"no such model: check {source.setting}",
            f"The model provider has no model {name}; it may be retired. Set {setting} to one that it serves{address}.",
        ),
        "tools": (
            f"the model cannot call tools: check {source.setting}",
            f"The model {name} cannot call tools. Set {setting} to one that can, or turn tools on in its server.",
        ),
        "parameter": (
            f"parameter refused: check {source.setting}",
            f"The model {name} does not take the parameters that I send. Check {setting}{effort}.",
        ),
    }
    return messages[cause]


def _as_code(setting: str) -> str:
    return " ".join(f"`{word}`" if word.isupper() else word for word in setting.split())


def _status(error: BaseException) -> int | None:
    for link in _causes(error):
        for field in ("status_code", "code"):
            if isinstance(status := getattr(link, field, None), int) and 400 <= status < 600:
                return status
    return next((status for kind, status in _STATUS_OF_CLASS.items() if isinstance(error, kind)), None)


def _without_status(error: BaseException) -> ModelError:
    # By name, because the providers' packages use two different HTTP libraries.
    kinds = {kind.__name__ for link in _causes(error) for kind in type(link).__mro__}
    if kinds & {"ModelTimeoutError", "TimeoutError", "TimeoutException"}:
        return ModelError("timed out")
    if kinds & {"ModelConnectionError", "ConnectionError", "TransportError"}:
        return ModelError("could not connect, or the connection broke")
    if isinstance(error, exceptions.ModelRefusalError):
        return BadOutputError("bad output: refused")
    if isinstance(error, exceptions.ModelError) or not isinstance(error, _MALFORMED_BODY):
        return ModelError(f"failed with {type(error).__name__}")
    return BadOutputError(f"bad output: {type(error).__name__}")


def _causes(error: BaseException) -> list[BaseException]:
    chain = [error]
    while (cause := chain[-1].__cause__) and len(chain) < MAX_CAUSES:
        chain.append(cause)
    return chain

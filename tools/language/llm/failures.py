"""Says why a call failed. A server's own error text is never repeated: it may quote the key or the message."""

import openai

from shopper.domain.render.markdown import quoted
from shopper.tools.language.llm.errors import BadOutputError, ModelError

MEANWHILE = "Until that is mended I use my built-in understanding, so you can keep shopping."
BAD_KEY = f"The model provider does not accept the key. Check `OPENAI_API_KEY`. {MEANWHILE}"
NO_CREDIT = f"The account behind `OPENAI_API_KEY` has no quota left. {MEANWHILE}"

_BAD_PARAMETER = ("unsupported_parameter", "unsupported_value")


def explained(error: openai.OpenAIError, setting: str, model: str) -> ModelError:
    if isinstance(error, openai.APITimeoutError):
        return ModelError("timed out")
    if isinstance(error, openai.APIConnectionError):
        return ModelError("could not connect")
    if isinstance(error, openai.APIStatusError):
        return _refusal(error, setting, model)
    if isinstance(error, openai.LengthFinishReasonError):
        return BadOutputError("bad output: cut off at the token limit")
    return BadOutputError(f"bad output: {type(error).__name__}")


def _refusal(error: openai.APIStatusError, setting: str, model: str) -> ModelError:
    status = error.status_code
    if status in (404, 410) or error.code in ("model_not_found", "model_decommissioned"):
        advice = f"Set `{setting}` to one that it serves, or check `OPENAI_BASE_URL`."
        notice = f"The model provider has no model {quoted(model)}; it may be retired. {advice} {MEANWHILE}"
        return ModelError(f"no such model: check {setting}", notice)
    if status in (401, 403):
        return ModelError("key refused: check OPENAI_API_KEY", BAD_KEY)
    if error.code == "insufficient_quota":
        return ModelError("no quota left: check OPENAI_API_KEY", NO_CREDIT)
    if error.code in _BAD_PARAMETER or error.param in ("reasoning_effort", "response_format"):
        advice = f"Check `{setting}` and `SHOPPER_REASONING_EFFORT`."
        notice = f"The model {quoted(model)} does not take the parameters that I send. {advice} {MEANWHILE}"
        return ModelError(f"parameter refused: check {setting}", notice)
    if status == 429:
        return ModelError("rate limited")
    # A 400 is about this one message, and is no reason to pause for every shopper.
    return (BadOutputError if status == 400 else ModelError)(f"HTTP {status}")

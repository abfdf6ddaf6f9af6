"""Error responses: a sentence for the shopper, as JSON or, for a browser that asked for HTML, as a page."""

import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from shopper.app.web.drawing.templates import render
from shopper.domain.unicode import replace_surrogates

UNREADABLE = "I couldn't make sense of that request. Reload the page and try again."
# The fields that a shopper fills in, as the page calls them. An error in any other field is the client's bug.
LABELS = {
    "email": "email address",
    "address": "address",
    "code": "code",
    "text": "message",
    "photo": "photo",
    "quantity": "quantity",
    "persona": "shopping style",
}
# Replacements for the framework's own messages.
PLAIN_WORDS = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "That can't be done at this address.",
    "There was an error parsing the body": UNREADABLE,
}
NOT_SIGNED_IN = "This page opens only in the browser that you were shopping in."

_SENTENCE = re.compile(r"[A-Z“].*[.?]", re.DOTALL)
_FIELD = re.compile(r"[^A-Z]+")  # pydantic puts the names of a union's members in the path too


def invalid(sentence: str, *field: str | int, reason: str = "") -> RequestValidationError:
    """A validation error for something that only the route can check."""
    problem = {"type": "value_error", "loc": ("body", *field), "msg": reason or sentence, "ctx": {"error": sentence}}
    return RequestValidationError([problem])


def error_response(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None, **more: str
) -> Response:
    detail = PLAIN_WORDS.get(detail, detail)
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": detail, **more}, status, headers)
    heading = "Page not found" if status == HTTPStatus.NOT_FOUND else "This page can't be shown"
    words = NOT_SIGNED_IN if status == HTTPStatus.UNAUTHORIZED else detail
    return HTMLResponse(render("error.html", heading=heading, detail=words), status, headers)


def validation_response(request: Request, error: RequestValidationError) -> Response:
    """`field` and `reason` are for whoever wrote the request."""
    problem = error.errors()[0]
    path = [str(part) for part in problem["loc"][1:] if _FIELD.fullmatch(str(part))]
    if problem["type"] == "json_invalid":
        path = []  # the location is an offset in the text, not a field
    detail = _encodable(_shopper_message(problem, path))
    field = _encodable(".".join(path) or "body")
    reason = _encodable(problem["msg"].removeprefix("Value error, "))
    return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, detail, field=field, reason=reason)


def _encodable(text: str) -> str:
    """A request can hold half of a surrogate pair, which a response cannot."""
    return replace_surrogates(text)


def _shopper_message(problem: Mapping[str, Any], path: list[str]) -> str:
    """Our own validators raise a whole sentence, or a clause about their field."""
    context = problem.get("ctx", {})
    own = str(context.get("error", "")) if problem["type"] == "value_error" else ""
    if _SENTENCE.fullmatch(own):
        return own
    label = LABELS.get(path[-1]) if path else None
    if not label or problem["type"] in ("extra_forbidden", "missing"):
        return UNREADABLE
    if own:
        return f"Check the {label}: {own}."
    if problem["type"] == "string_too_long":
        return f"That {label} is too long. Please keep to {context['max_length']:,} characters."
    if problem["type"] == "less_than_equal":
        return f"The {label} can be {context['le']:,} at most."
    return f"I couldn't read that {label}. Please check it."

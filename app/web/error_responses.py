"""How a refusal is put: a sentence for the shopper, as JSON or, to a browser that asked for a page, as a page."""

import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from shopper.app.web.drawing.templates import render

UNREADABLE = "I couldn't make sense of that request. Reload the page and try again."
# The fields that a shopper fills in, as the page calls them. A fault in any other is a program's.
LABELS = {
    "email": "email address",
    "address": "address",
    "code": "code",
    "text": "message",
    "photo": "photo",
    "quantity": "quantity",
    "persona": "shopping style",
}
# In place of the framework's words.
PLAIN_WORDS = {
    "Not Found": "There is nothing at this address.",
    "Method Not Allowed": "That can't be done at this address.",
    "There was an error parsing the body": UNREADABLE,
}
NOT_SIGNED_IN = "This page opens only in the browser that you were shopping in."

_SENTENCE = re.compile(r"[A-Z“].*[.?]", re.DOTALL)
_FIELD = re.compile(r"[^A-Z]+")  # pydantic puts the names of a union's members in the path too


def invalid(sentence: str, *field: str | int, reason: str = "") -> RequestValidationError:
    """For a fault that only the route can see."""
    problem = {"type": "value_error", "loc": ("body", *field), "msg": reason or sentence, "ctx": {"error": sentence}}
    return RequestValidationError([problem])


def refusal(
    request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None, **more: str
) -> Response:
    detail = PLAIN_WORDS.get(detail, detail)
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"detail": detail, **more}, status, headers)
    heading = "Page not found" if status == HTTPStatus.NOT_FOUND else "This page can't be shown"
    words = NOT_SIGNED_IN if status == HTTPStatus.UNAUTHORIZED else detail
    return HTMLResponse(render("error.html", heading=heading, detail=words), status, headers)


def refusal_of_invalid(request: Request, error: RequestValidationError) -> Response:
    """`field` and `reason` are for whoever wrote the request."""
    problem = error.errors()[0]
    path = [str(part) for part in problem["loc"][1:] if _FIELD.fullmatch(str(part))]
    if problem["type"] == "json_invalid":
        path = []  # it is a place in the text
    told = _for_the_shopper(problem, path), ".".join(path) or "body", problem["msg"].removeprefix("Value error, ")
    detail, field, reason = (text.encode(errors="replace").decode() for text in told)
    return refusal(request, HTTPStatus.UNPROCESSABLE_ENTITY, detail, field=field, reason=reason)


def _for_the_shopper(problem: Mapping[str, Any], path: list[str]) -> str:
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

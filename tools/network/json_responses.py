"""A service's JSON as a typed model. An answer in another shape is an error, never an empty result."""

from typing import TypeVar

import httpx
from pydantic import BaseModel, ValidationError

from shopper.domain.errors import ShopError

MAX_JSON_VALUES = 1_000_000

Shape = TypeVar("Shape", bound=BaseModel)


class ShapeError(ShopError):
    """The server answered, but not as the service that was expected."""


def parse_json(response: httpx.Response, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(check_value_count(response.content).removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise ShapeError(describe_error(error)) from error


def check_value_count(json: bytes) -> bytes:
    """Limits the number of values: parsing time grows with it, and blocks all threads. The parser limits nesting."""
    if sum(map(json.count, (b",", b"[", b"{"))) > MAX_JSON_VALUES:
        raise ShapeError(f"its answer holds over {MAX_JSON_VALUES:,} values")
    return json


def describe_error(error: ValidationError) -> str:
    problem = error.errors()[0]
    field = ".".join(part for part in problem["loc"] if isinstance(part, str))
    if problem["type"] == "missing":
        return f'its answer has no field "{field}"'
    if problem["type"] == "json_invalid":
        return "its answer is not JSON"
    if field:
        return f'I cannot read the field "{field}" in its answer'
    return "its answer is in a shape that I cannot read"

"""Reading what a shop sent: shapes through our models, words as plain text, links only to the web."""

from functools import lru_cache
from typing import Any, TypeVar

from markdown_it import MarkdownIt
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from shopper.domain.errors import ForbiddenError, ShopError
from shopper.domain.money import Money, decimals
from shopper.domain.orders import Link
from shopper.domain.render.markdown import shortened
from shopper.tools.catalog.importers.text import one_line, prose
from shopper.tools.network.addresses import web_url
from shopper.tools.network.json_responses import check_value_count
from shopper.tools.shops.ucp.responses import UcpDescription, UcpMessage

MAX_LABEL_LENGTH = 200
MAX_TEXT_LENGTH = 5000
MAX_MARKUP_LENGTH = 4 * MAX_TEXT_LENGTH

Json = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)


def json_object(content: bytes) -> Json | None:
    try:
        found = from_json(check_value_count(content), allow_inf_nan=False)
    except ValueError:
        return None
    return found if isinstance(found, dict) else None


def dig(found: object, *names: str) -> Any:
    """The nested member of JSON of unknown shape, or None."""
    for name in names:
        found = found.get(name) if isinstance(found, dict) else None
    return found


def validate(model: type[Model], found: object) -> Model:
    try:
        return model.model_validate(found)
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["type"] == "value_error":
            raise ShopError(f"its answer could not be read: {problem['ctx']['error']}") from error
        field = ".".join(part for part in problem["loc"] if isinstance(part, str) and part.isidentifier())
        fault = "missing" if problem["type"] == "missing" else "not as UCP has it"
        raise ShopError(f"its answer could not be read: {label(field) or 'its shape'} is {fault}") from error


def money(amount: int, currency: str) -> Money:
    try:
        decimals(currency.upper())
    except ValueError as error:
        raise ShopError(f"its answer could not be read: “{label(currency)}” is no currency") from error
    return Money(amount=amount, currency=currency.upper())


def label(text: str | None) -> str:
    return shortened(one_line((text or "")[:MAX_TEXT_LENGTH]), MAX_LABEL_LENGTH)


def description_text(description: UcpDescription | str) -> str:
    if isinstance(description, UcpDescription):
        description = description.plain or description.html or _html(description.markdown)
    return shortened(prose(description[:MAX_MARKUP_LENGTH])[0], MAX_TEXT_LENGTH)


def message_text(message: UcpMessage) -> str:
    return _as_text(message.content[:MAX_MARKUP_LENGTH], message.content_type)


def web_link(url: object) -> str | None:
    try:
        return str(web_url(str(url))) if url else None
    except ForbiddenError:
        return None


def links(*labelled: tuple[str, object]) -> list[Link]:
    return [Link(label=label(words), url=link) for words, url in labelled if (link := web_link(url))]


@lru_cache(maxsize=256)
def _as_text(content: str, content_type: str) -> str:
    """Cached, because one notice may go with every product of a page."""
    return shortened(one_line(_html(content) if content_type == "markdown" else content), MAX_TEXT_LENGTH)


def _html(markdown: str) -> str:
    return str(MarkdownIt().render(markdown[: MAX_TEXT_LENGTH * 2]))

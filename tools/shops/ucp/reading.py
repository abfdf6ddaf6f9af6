"""Reading what a shop sent: shapes through the makers' models, words as plain text, links only to the web."""

from typing import Any, TypeVar

from markdown_it import MarkdownIt
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json
from ucp_sdk.models.schemas.common.types.description import Description
from ucp_sdk.models.schemas.common.types.message_error import MessageError
from ucp_sdk.models.schemas.common.types.message_warning import MessageWarning

from shopper.domain.errors import ForbiddenError, ShopError
from shopper.domain.money import Money, decimals
from shopper.domain.orders import Link
from shopper.domain.render.markdown import shortened
from shopper.tools.catalog.importers.text import one_line, prose
from shopper.tools.network.addresses import web_url

MOST_LABEL, MOST_TEXT = 200, 5000  # characters

Json = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)


def json_object(content: bytes | str) -> Json | None:
    try:
        found = from_json(content, allow_inf_nan=False)
    except ValueError:
        return None
    return found if isinstance(found, dict) else None


def within(found: object, *names: str) -> Any:
    """A nested member of JSON whose shape is not yet known, or None."""
    for name in names:
        found = found.get(name) if isinstance(found, dict) else None
    return found


def checked(model: type[Model], found: object) -> Model:
    try:
        return model.model_validate(found)
    except ValidationError as error:
        problem = error.errors()[0]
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
    return shortened(one_line((text or "")[:MOST_TEXT]), MOST_LABEL)


def described(description: Description | None) -> str:
    if not description:
        return ""
    return shortened(prose(description.plain or description.html or _html(description.markdown or ""))[0], MOST_TEXT)


def said(message: MessageWarning | MessageError) -> str:
    text = _html(message.content) if message.content_type == "markdown" else message.content
    return shortened(one_line(text), MOST_TEXT)


def web_link(url: object) -> str | None:
    try:
        return str(web_url(str(url))) if url else None
    except ForbiddenError:
        return None


def links(*labelled: tuple[str, object]) -> list[Link]:
    return [Link(label=label(words), url=link) for words, url in labelled if (link := web_link(url))]


def _html(markdown: str) -> str:
    return str(MarkdownIt().render(markdown[: MOST_TEXT * 2]))

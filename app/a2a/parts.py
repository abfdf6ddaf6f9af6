"""Between the parts of an A2A message, and what a shopper says and is told."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from a2a.helpers import get_data_parts, get_text_parts, new_data_part, new_text_part
from a2a.types import Message, Part, Role, Task
from a2a.utils.errors import ContentTypeNotSupportedError, InternalError, InvalidParamsError
from pydantic import BaseModel

from shopper.app.a2a.cards import MARKDOWN
from shopper.app.web.limits import MAX_PHOTO_BYTES
from shopper.domain.errors import AgentDownError, PhotoError, ShopperError, StaleQuoteError
from shopper.tools.remote.calls import JSON

MAX_MESSAGE_LENGTH = 2000  # as in the graph, whose import the two specialists are spared
MAX_ID_LENGTH = 200

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Said:
    text: str
    clicked: bool = False
    photo: bytes | None = None


def check_message(message: Message) -> None:
    if message.role != Role.ROLE_USER or not message.parts or not 0 < len(message.message_id) <= MAX_ID_LENGTH:
        raise InvalidParamsError(
            f"A message has the user's role, a part or more, and a messageId of up to {MAX_ID_LENGTH} characters."
        )
    if len(message.context_id) > MAX_ID_LENGTH or not message.context_id.isprintable():
        raise InvalidParamsError(f"A contextId has up to {MAX_ID_LENGTH} printable characters.")


def said_in(message: Message) -> Said:
    """Raises the protocol's own errors, so that a message that cannot be served never becomes a task."""
    check_message(message)
    text, photo, data = "\n".join(get_text_parts(message.parts)).strip(), _photo(message), get_data_parts(message.parts)
    match data:
        case []:
            said = Said(text, photo=photo)
        case [{"click": str(label)}] if not text and photo is None:
            said = Said(label, clicked=True)
        case _:
            raise InvalidParamsError('The only data part that I take is {"click": LABEL}, with no other part.')
    if len(said.text) > MAX_MESSAGE_LENGTH:
        raise InvalidParamsError(f"That message is too long. Please keep to {MAX_MESSAGE_LENGTH:,} characters.")
    return said


def _photo(message: Message) -> bytes | None:
    if any(part.HasField("url") for part in message.parts):
        raise ContentTypeNotSupportedError("I fetch no URLs. Send the photo's bytes in the part.")
    files = [part for part in message.parts if part.HasField("raw")]
    if any(
        not part.media_type.lower().startswith(("image/", "application/octet")) for part in files if part.media_type
    ):
        raise ContentTypeNotSupportedError("The only files that I take are photos.")
    if len(files) > 1 or any(len(part.raw) > MAX_PHOTO_BYTES for part in files):
        raise InvalidParamsError(f"Send one photo at a time, of up to {MAX_PHOTO_BYTES // 10**6} MB.")
    return files[0].raw if files else None


def as_kept(message: Message, said: Said) -> Message:
    """The message for the task's history: small, whatever came with it."""
    ids = {"message_id": message.message_id, "context_id": message.context_id, "task_id": message.task_id}
    text = said.text if said.photo is None else f"[photo] {said.text}".strip()
    return Message(role=Role.ROLE_USER, parts=[new_text_part(text)], **ids)


def told(text: str, result: BaseModel) -> list[Part]:
    return [new_text_part(text, MARKDOWN), new_data_part(result.model_dump(mode="json"), JSON)]


def for_the_shopper(error: ShopperError) -> str:
    """Other errors are written for the owner, and name the server's files."""
    if isinstance(error, AgentDownError | PhotoError | StaleQuoteError):
        return str(error)
    log.error("%s", error)
    return error.FOR_VISITORS


async def in_a_thread(work: Callable[..., T], *arguments: object) -> T:
    try:
        return await asyncio.to_thread(work, *arguments)
    except ShopperError as error:
        raise InternalError(for_the_shopper(error)) from error


def failure(error: ShopperError) -> list[Part]:
    which = {"agent": error.agent} if isinstance(error, AgentDownError) else {}
    return [new_text_part(for_the_shopper(error)), new_data_part({"error": type(error).__name__} | which, JSON)]


def quote_shown_by(task: Task) -> str | None:
    replies = [data for artifact in task.artifacts for data in get_data_parts(artifact.parts)]
    return str(replies[-1]["quote"]["id"]) if replies and replies[-1]["quote"] else None

"""Converts between the parts of A2A messages and our own input and results."""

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
from shopper.domain.replies import MAX_MESSAGE_LENGTH
from shopper.tools.remote.calls import JSON

MAX_ID_LENGTH = 200

T = TypeVar("T")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class UserInput:
    text: str
    clicked: bool = False
    photo: bytes | None = None


def _check_message(message: Message) -> None:
    if message.role != Role.ROLE_USER or not message.parts or not 0 < len(message.message_id) <= MAX_ID_LENGTH:
        raise InvalidParamsError(
            f"A message has the user's role, a part or more, and a messageId of up to {MAX_ID_LENGTH} characters."
        )
    if len(message.context_id) > MAX_ID_LENGTH or not message.context_id.isprintable():
        raise InvalidParamsError(f"A contextId has up to {MAX_ID_LENGTH} printable characters.")


def parse_message(message: Message) -> UserInput:
    """Raises the protocol's own errors, so that a message that cannot be served never becomes a task."""
    _check_message(message)
    text = "\n".join(get_text_parts(message.parts)).strip()
    photo = _photo(message)
    data = get_data_parts(message.parts)
    match data:
        case []:
            user_input = UserInput(text, photo=photo)
        case [{"click": str(label)}] if not text and photo is None:
            user_input = UserInput(label, clicked=True)
        case _:
            raise InvalidParamsError('The only data part that I take is {"click": LABEL}, with no other part.')
    if len(user_input.text) > MAX_MESSAGE_LENGTH:
        raise InvalidParamsError(f"That message is too long. Please keep to {MAX_MESSAGE_LENGTH:,} characters.")
    return user_input


def _photo(message: Message) -> bytes | None:
    if any(part.HasField("url") for part in message.parts):
        raise ContentTypeNotSupportedError("I fetch no URLs. Send the photo's bytes in the part.")
    files = [part for part in message.parts if part.HasField("raw")]
    if not all(map(_may_be_photo, files)):
        raise ContentTypeNotSupportedError("The only files that I take are photos.")
    if len(files) > 1 or any(len(part.raw) > MAX_PHOTO_BYTES for part in files):
        raise InvalidParamsError(f"Send one photo at a time, of up to {MAX_PHOTO_BYTES // 10**6} MB.")
    return files[0].raw if files else None


def _may_be_photo(part: Part) -> bool:
    return not part.media_type or part.media_type.lower().startswith(("image/", "application/octet"))


def history_message(message: Message, user_input: UserInput) -> Message:
    """The message as the task's history stores it: its text, without attachments."""
    ids = {"message_id": message.message_id, "context_id": message.context_id, "task_id": message.task_id}
    text = user_input.text if user_input.photo is None else f"[photo] {user_input.text}".strip()
    return Message(role=Role.ROLE_USER, parts=[new_text_part(text)], **ids)


def result_parts(text: str, result: BaseModel) -> list[Part]:
    return [new_text_part(text, MARKDOWN), new_data_part(result.model_dump(mode="json"), JSON)]


def public_message(error: ShopperError) -> str:
    """Most errors are written for the owner and may name the server's files, so they are logged and replaced."""
    if isinstance(error, AgentDownError | PhotoError | StaleQuoteError):
        return str(error)
    log.error("%s", error)
    return error.FOR_VISITORS


async def run_in_thread(work: Callable[..., T], *arguments: object) -> T:
    try:
        return await asyncio.to_thread(work, *arguments)
    except ShopperError as error:
        raise InternalError(public_message(error)) from error


def error_parts(error: ShopperError) -> list[Part]:
    data = {"error": type(error).__name__}
    if isinstance(error, AgentDownError):
        data["agent"] = error.agent
    return [new_text_part(public_message(error)), new_data_part(data, JSON)]


def quote_shown_by(task: Task) -> str | None:
    replies = [data for artifact in task.artifacts for data in get_data_parts(artifact.parts)]
    return str(replies[-1]["quote"]["id"]) if replies and replies[-1]["quote"] else None

"""Images inside chat messages, in LangChain's form and in OpenAI's. A link or a path in one is never followed."""

import base64
from typing import Any
from urllib.parse import unquote

from langchain_core.messages import BaseMessage

from shopper.domain.errors import PhotoError
from shopper.tools.storage.message_images import is_image
from shopper.tools.vision.images import MAX_BYTES, TOO_LARGE, UNREADABLE

Block = dict[str, Any]

NOT_ATTACHED = "I don't open links to photos. Please attach the photo itself."


def with_image(text: str, data: bytes) -> list[str | Block]:
    encoded = base64.b64encode(data[: MAX_BYTES + 1]).decode()
    return [{"type": "text", "text": text}, {"type": "image", "base64": encoded}]


def images_in(message: BaseMessage) -> list[Block]:
    return [block for block in message.content if isinstance(block, dict) and is_image(block)]


def bytes_of(block: Block) -> bytes:
    encoded = _encoded(block)
    if len(encoded) > 2 * MAX_BYTES:
        raise PhotoError(TOO_LARGE)
    try:
        return base64.urlsafe_b64decode(unquote(encoded) + "==")
    except ValueError as error:
        raise PhotoError(UNREADABLE) from error


def _encoded(block: Block) -> str:
    inner = block.get("image_url") or block.get("source") or block
    fields = inner if isinstance(inner, dict) else {"url": inner}
    content = fields.get("base64", fields.get("data"))
    if isinstance(content, str):
        return content.rpartition(",")[2]
    header, _, content = str(fields.get("url")).partition(",")
    if not (header.startswith("data:") and header.endswith(";base64")):
        raise PhotoError(NOT_ATTACHED)
    return content

"""Keeps images out of stored messages."""

from typing import Any

from langchain_core.messages import BaseMessage

PHOTO_MARK = "[photo]"  # stands in a message where its image was

_IMAGE_TYPES = ("image", "image_url", "input_image")


def without_images(value: Any) -> Any:
    """A copy of a message, or of any input that holds messages, with a mark in place of each image."""
    if isinstance(value, BaseMessage):
        is_text = isinstance(value.content, str)
        return value if is_text else value.model_copy(update={"content": without_images(value.content)})
    if isinstance(value, dict):
        if is_image(value):
            return {"type": "text", "text": PHOTO_MARK}
        return {key: without_images(inner) for key, inner in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(without_images, value))
    return value


def is_image(block: dict[str, Any]) -> bool:
    media = block.get("mime_type") or block.get("mimeType")
    return block.get("type") in _IMAGE_TYPES or (block.get("type") == "file" and str(media).startswith("image/"))

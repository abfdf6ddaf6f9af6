"""Reads the pictures that a shop names: files, or web addresses within limits."""

from pathlib import Path

from shopper.domain.errors import PhotoError, ShopError
from shopper.domain.products import is_web_link
from shopper.tools.network.addresses import AddressGuard
from shopper.tools.network.client import Client, raise_for_status
from shopper.tools.vision.images import MAX_BYTES, file_bytes

MAX_SECONDS = 15.0


def version_of(source: str) -> str:
    """Changes when the picture does. A link is taken to keep its picture."""
    try:
        stat = None if is_web_link(source) else Path(source).stat()
    except (OSError, ValueError):
        return source
    return f"{source} {stat.st_size} {stat.st_mtime_ns}" if stat else source


def picture_bytes(source: str, guard: AddressGuard) -> bytes:
    if not is_web_link(source):
        return file_bytes(Path(source))
    client = Client(guard, seconds=MAX_SECONDS, max_bytes=MAX_BYTES)
    try:
        return raise_for_status(client.call("GET", source, headers={"Accept": "image/*"})).content
    except ShopError as error:
        raise PhotoError(f"It could not be fetched: {error}.") from error

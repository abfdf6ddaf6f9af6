"""Shoppers' photos, kept for as long as a search may need them."""

import hashlib
import secrets
import time
from io import BytesIO

from PIL import Image
from sqlalchemy import ColumnElement, delete, insert, select

from shopper.domain.errors import PhotoError
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import photos
from shopper.tools.vision.images import as_jpeg

MAX_PER_SHOPPER = 10
MAX_AGE_SECONDS = 7 * 24 * 3600
GONE = "I no longer have that photo. Please send it again."


class PhotoStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, user: str, image: Image.Image) -> str:
        """Returns the reference that stands for the photo from here on."""
        reference = f"{owner_of(user)}/{secrets.token_hex(12)}"
        self._add(reference, as_jpeg(image), time.time())
        return reference

    def open(self, reference: str) -> Image.Image:
        with self._database.reading() as connection:
            if not (jpeg := connection.scalar(select(photos.c.jpeg).where(_is_unexpired(reference)))):
                raise PhotoError(GONE)
        return Image.open(BytesIO(jpeg)).convert("RGB")

    def holds(self, reference: str) -> bool:
        with self._database.reading() as connection:
            return bool(connection.scalar(select(photos.c.reference).where(_is_unexpired(reference))))

    def erase(self, user: str) -> None:
        with self._database.writing(f"photos {owner_of(user)}") as connection:
            connection.execute(delete(photos).where(photos.c.owner == owner_of(user)))

    def prune(self) -> None:
        with self._database.writing("pruning") as connection:
            connection.execute(delete(photos).where(photos.c.kept_at < time.time() - MAX_AGE_SECONDS))

    def _add(self, reference: str, jpeg: bytes, kept_at: float) -> None:
        owner = reference.partition("/")[0]
        latest_first = select(photos.c.reference).where(photos.c.owner == owner).order_by(photos.c.kept_at.desc())
        replaced = photos.c.reference.in_(latest_first.offset(MAX_PER_SHOPPER - 1)) | (photos.c.reference == reference)
        with self._database.writing(f"photos {owner}") as connection:
            connection.execute(delete(photos).where(replaced))
            connection.execute(insert(photos).values(reference=reference, owner=owner, kept_at=kept_at, jpeg=jpeg))


def _is_unexpired(reference: str) -> ColumnElement[bool]:
    return (photos.c.reference == reference) & (photos.c.kept_at >= time.time() - MAX_AGE_SECONDS)


def owner_of(user: str) -> str:
    return hashlib.sha256(user.encode()).hexdigest()[:24]

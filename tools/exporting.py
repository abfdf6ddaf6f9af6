"""Reads a shopper's activity and photos for their export. Nothing else shows these to them."""

from base64 import b64encode
from datetime import UTC, datetime

from sqlalchemy import select

from shopper.domain.activity import ActivityKind
from shopper.domain.base import Frozen
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import activity, photos
from shopper.tools.vision.photo_store import owner_of


class Act(Frozen):
    """One entry behind the owner's report."""

    at: datetime
    persona: str
    kind: ActivityKind
    subject: str


class Photo(Frozen):
    kept_at: datetime
    jpeg: str  # in base64


def activity_of(database: Database, user: str) -> list[Act]:
    with database.reading() as connection:
        rows = connection.execute(select(activity).where(activity.c.shopper == user).order_by(activity.c.number))
        return [Act(at=_moment(row.at), persona=row.persona, kind=row.kind, subject=row.subject) for row in rows]


def photos_of(database: Database, user: str) -> list[Photo]:
    with database.reading() as connection:
        rows = connection.execute(select(photos).where(photos.c.owner == owner_of(user)).order_by(photos.c.kept_at))
        return [Photo(kept_at=_moment(row.kept_at), jpeg=b64encode(row.jpeg).decode()) for row in rows]


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)

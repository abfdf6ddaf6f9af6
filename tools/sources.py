"""The outside shops that the owner added."""

from typing import Any

from sqlalchemy import delete, insert, select

from shopper.domain.base import Frozen
from shopper.tools.network.addresses import Origin, origin_of, web_url
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import sightings, sources
from shopper.tools.storage.turn_cache import once_a_turn

_EVERY = select(sources.c.source).order_by(sources.c.name)


class Source(Frozen):
    """An outside shop that the owner added."""

    name: str
    kind: str  # "ucp", "shopify", "woocommerce", "feed" or "site"
    url: str
    details: dict[str, Any] = {}  # what its adapter learned when it was added


class Sources:
    def __init__(self, database: Database) -> None:
        self._database = database

    @once_a_turn
    def every(self) -> list[Source]:
        with self._database.reading() as connection:
            return [Source.model_validate_json(stored) for stored in connection.scalars(_EVERY)]

    def named(self, name: str) -> Source | None:
        return next((source for source in self.every() if source.name == name), None)

    def are_at(self, origin: Origin) -> bool:
        return any(origin_of(web_url(source.url)) == origin for source in self.every())

    def keep(self, source: Source) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(sources).where(sources.c.name == source.name))
            connection.execute(insert(sources).values(name=source.name, source=source.model_dump_json()))

    def remove(self, name: str) -> bool:
        with self._database.writing() as connection:
            connection.execute(delete(sightings).where(sightings.c.shop == name))
            return bool(connection.execute(delete(sources).where(sources.c.name == name)).rowcount)

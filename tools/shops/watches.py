"""What shoppers asked to have watched, and the check of it."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update

from shopper.domain.base import Frozen
from shopper.domain.errors import ShopError
from shopper.domain.lexicon import Lexicon
from shopper.domain.products import Key, Listing
from shopper.domain.watches import Watch
from shopper.tools.shops.market import Market
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import watches

_OF_SHOPPER = (
    select(watches.c.watch).where(watches.c.shopper == bindparam("user")).order_by(watches.c.shop, watches.c.id)
)
_MET = _OF_SHOPPER.where(watches.c.is_met)


class Checked(Frozen):
    user: str
    watch: Watch
    problem: str = ""  # why the product could not be read


class Watches:
    def __init__(self, database: Database, market: Market, lexicon: Lexicon) -> None:
        self._database, self._market, self._lexicon = database, market, lexicon

    def of(self, user: str, only_met: bool = False) -> list[Watch]:
        with self._database.reading() as connection:
            stored = connection.scalars(_MET if only_met else _OF_SHOPPER, {"user": user})
            return list(map(Watch.model_validate_json, stored))

    def keep(self, user: str, watch: Watch) -> None:
        """A shopper has one watch on a product."""
        row = {"shopper": user, **watch.product.model_dump(), "watch": watch.model_dump_json(), "is_met": False}
        with self._database.writing() as connection:
            connection.execute(delete(watches).where(_row(user, watch.product)))
            connection.execute(insert(watches).values(row))

    def drop(self, user: str, product: Key) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(watches).where(_row(user, product)))

    def erase(self, user: str) -> None:
        with self._database.writing() as connection:
            connection.execute(delete(watches).where(watches.c.shopper == user))

    def check(self) -> Iterator[Checked]:
        """Reads each product once. A price that rose again before the shopper came back is no longer news."""
        with self._database.reading() as connection:
            rows = connection.execute(select(watches).order_by(watches.c.shop, watches.c.id)).all()
        for key, own in groupby(rows, lambda row: Key(shop=row.shop, id=row.id)):
            yield from self._check(key, [(row.shopper, row.watch) for row in own])

    def _check(self, key: Key, watchers: list[tuple[str, str]]) -> Iterator[Checked]:
        try:
            listing = self._market.current(key)
            problem = _problem_with(listing)
        except ShopError as error:
            listing, problem = None, str(error)
        for user, stored in watchers:
            watch = Watch.model_validate_json(stored)
            if listing and not problem:
                seen = watch.met_by(listing, self._lexicon)
                watch = watch.replace(seen=seen, seen_at=datetime.now(UTC).replace(microsecond=0) if seen else None)
                unchanged = _row(user, key) & (watches.c.watch == stored)
                with self._database.writing() as connection:
                    found = {"watch": watch.model_dump_json(), "is_met": bool(seen)}
                    connection.execute(update(watches).where(unchanged).values(found))
            yield Checked(user=user, watch=watch, problem=problem)


def _problem_with(listing: Listing | None) -> str:
    if not listing:
        return "it is gone"
    return "" if listing.variants else "its price could not be read"


def _row(user: str, product: Key) -> ColumnElement[bool]:
    return (watches.c.shopper == user) & (watches.c.shop == product.shop) & (watches.c.id == product.id)

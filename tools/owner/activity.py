"""Records what shoppers did, by shopper so that it can be erased, and summarises it for the owner."""

import time
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import reduce
from itertools import groupby
from operator import add

from sqlalchemy import Connection, delete, func, insert, select

from shopper.domain.activity import ActivityKind, ActivityReport, Count, Funnel, Ranking
from shopper.domain.errors import ShopperError
from shopper.domain.money import Money
from shopper.tools.orders.rows import from_row
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import activity, orders

KEPT_DAYS = 90
TOP = 10
MAX_SUBJECT_LENGTH = 200
EVERYONE = "Everyone"
NO_PERSONA = "No persona"
FUNNEL_STEPS: dict[str, int] = {"search": 1, "opened": 1, "cart": 2, "order": 3}

_INSERT = insert(activity)


class Activity:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, user: str, persona: str | None, acts: Sequence[tuple[ActivityKind, str]]) -> None:
        who = {"shopper": user, "persona": persona or "", "at": time.time()}
        rows = [who | {"kind": kind, "subject": subject[:MAX_SUBJECT_LENGTH]} for kind, subject in acts]
        with self._database.writing(f"activity {user}", trivial=True) as connection:
            connection.execute(_INSERT, rows)

    def erase(self, user: str) -> None:
        with self._database.writing(f"activity {user}") as connection:
            connection.execute(delete(activity).where(activity.c.shopper == user))

    def prune(self) -> None:
        with self._database.writing("pruning") as connection:
            connection.execute(delete(activity).where(activity.c.at < _midnight(KEPT_DAYS).timestamp()))

    def report(self, days: int, persona_names: Mapping[str, str], own_shops: Collection[str]) -> ActivityReport:
        """Of today and the days before it, in UTC."""
        if not 1 <= days <= KEPT_DAYS:
            raise ShopperError(f"A report covers 1 to {KEPT_DAYS} days.")
        start = _midnight(days - 1)
        with self._database.reading() as connection:
            totals = _order_totals(connection, start, own_shops)
            return ActivityReport(
                days=days,
                orders=len(totals),
                sales=[reduce(add, own) for _, own in groupby(totals, lambda total: total.currency)],
                searches_by_day=_by_day(connection, start, days),
                searches=_ranking(connection, start, "search"),
                found_nothing=_ranking(connection, start, "no_results"),
                not_understood=_ranking(connection, start, "not_understood"),
                unanswered=_ranking(connection, start, "unanswered"),
                opened=_ranking(connection, start, "opened"),
                funnels=_funnels(connection, start, persona_names),
            )


def _midnight(days_ago: int) -> datetime:
    return datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0) - timedelta(days=days_ago)


def _order_totals(connection: Connection, start: datetime, own_shops: Collection[str]) -> list[Money]:
    """Of the imported shops and `own_shops`, sorted by currency. Orders at other shops are not the owner's sales."""
    is_a_sale = orders.c.status.in_(["placed", "paid", "shipped"])
    recent = map(from_row, connection.execute(select(orders).where(orders.c.placed_at >= start.isoformat(), is_a_sale)))
    totals = [order.total for order in recent if not order.shop or order.shop in own_shops]
    return sorted(totals, key=lambda total: total.currency)


def _ranking(connection: Connection, start: datetime, kind: ActivityKind) -> Ranking:
    within = (activity.c.at >= start.timestamp(), activity.c.kind == kind)
    counted = select(activity.c.subject, func.count()).where(*within).group_by(activity.c.subject)
    top = connection.execute(counted.order_by(func.count().desc(), func.max(activity.c.at).desc()).limit(TOP))
    counts = [Count(subject=subject, count=count) for subject, count in top]
    return Ranking(total=connection.execute(select(func.count()).where(*within)).scalar_one(), top=counts)


def _by_day(connection: Connection, start: datetime, days: int) -> list[Count]:
    times = select(activity.c.at).where(activity.c.at >= start.timestamp(), activity.c.kind == "search")
    counts = Counter(datetime.fromtimestamp(at, UTC).date() for at in connection.scalars(times))
    dates = [start.date() + timedelta(days=day) for day in range(days)]
    return [Count(subject=date.isoformat(), count=counts[date]) for date in dates]


def _funnels(connection: Connection, start: datetime, persona_names: Mapping[str, str]) -> list[Funnel]:
    """A shopper counts once, under the persona that they had last."""
    steps = select(activity.c.shopper, activity.c.persona, activity.c.kind).order_by(activity.c.number)
    furthest: dict[str, int] = {}
    personas: dict[str, str] = {}
    for user, persona, kind in connection.execute(steps.where(activity.c.at >= start.timestamp())):
        furthest[user] = max(furthest.get(user, 0), FUNNEL_STEPS.get(kind, 0))
        personas[user] = persona_names.get(persona, persona) or NO_PERSONA
    groups: dict[str, list[int]] = {EVERYONE: list(filter(None, furthest.values()))}
    for user, step in furthest.items():
        if step:
            groups.setdefault(personas[user], []).append(step)
    return [_funnel(name, groups[name]) for name in sorted(groups, key=lambda name: -len(groups[name]))]


def _funnel(persona: str, steps: list[int]) -> Funnel:
    carted = [step for step in steps if step >= FUNNEL_STEPS["cart"]]
    ordered = [step for step in steps if step >= FUNNEL_STEPS["order"]]
    return Funnel(persona=persona, searched=len(steps), carted=len(carted), ordered=len(ordered))

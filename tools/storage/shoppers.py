from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from shopper.domain.learning import learn
from shopper.domain.memory import Event, Preference, Preferences, Profile, Status, Tastes, supersedes
from shopper.tools.storage.database import Database
from shopper.tools.storage.tables import events, shoppers, threads
from shopper.tools.storage.turn_cache import once_a_turn
from shopper.tools.tracing import tool

MAX_EVENTS = 200
MAX_PREFERENCES = 200

# These run on every turn, and building a statement takes longer than running it.
_OWN = events.c.shopper == bindparam("user")
_SHOPPER = select(shoppers).where(shoppers.c.id == bindparam("user"))
_EVENTS = select(events.c.id, events.c.event).where(_OWN).order_by(events.c.id)
_OLDEST_KEPT = select(events.c.id).where(_OWN).order_by(events.c.id.desc()).offset(MAX_EVENTS - 1).limit(1)
_IS_FAVOURITE = events.c.event.startswith('{"act":"save"')  # these stay until they are erased
_DELETE_OLD_EVENTS = delete(events).where(_OWN, ~_IS_FAVOURITE, events.c.id < _OLDEST_KEPT.scalar_subquery())
_RECORD = insert(events)


class Shoppers:
    """Profiles: what each shopper stated, and what they did."""

    def __init__(self, database: Database) -> None:
        self._database = database

    @once_a_turn
    def profile(self, user: str) -> Profile:
        with self._database.reading() as connection:
            row = connection.execute(_SHOPPER, {"user": user}).first()
            if not row:
                return Profile(user=user)
            learned = _learned(tuple(row.event for row in connection.execute(_EVENTS, {"user": user}).all()))
        return Profile(
            user=user,
            status=row.status,
            email=row.email,
            address=row.address,
            persona=row.persona,
            answers=row.answers or {},
            preferences=Preferences.of([Preference(**stored) for stored in row.preferences or []], learned),
        )

    def known(self, user: str) -> list[Preference | Event]:
        """All that `forget` chooses from."""
        with self._database.reading() as connection:
            stored = connection.scalar(select(shoppers.c.preferences).where(shoppers.c.id == user))
            return [*(Preference(**one) for one in stored or []), *_events(connection, user).values()]

    @tool
    def update(self, user: str, columns: dict[str, Any]) -> None:
        with self._database.writing(f"shopper {user}") as connection:
            _read_or_create(connection, user)
            connection.execute(update(shoppers).where(shoppers.c.id == user).values(columns))

    @tool
    def remember(self, user: str, preferences: Sequence[Preference]) -> None:
        with self._database.writing(f"shopper {user}") as connection:
            current = _read_or_create(connection, user)
            for new in preferences:
                current = [*(old for old in current if not supersedes(new, old)), new]
            _write_preferences(connection, user, current[-MAX_PREFERENCES:])

    @tool
    def record(self, user: str, acts: Sequence[Event]) -> None:
        if not acts:
            return
        with self._database.writing(f"shopper {user}") as connection:
            _read_or_create(connection, user)
            rows = [{"shopper": user, "event": act.model_dump_json(exclude_defaults=True)} for act in acts]
            connection.execute(_RECORD, rows)
            connection.execute(_DELETE_OLD_EVENTS, {"user": user})

    @tool
    def forget(self, user: str, unwanted: Callable[[Preference | Event], bool]) -> list[Preference | Event]:
        with self._database.writing(f"shopper {user}") as connection:
            stated = _read_or_create(connection, user)
            _write_preferences(connection, user, [preference for preference in stated if not unwanted(preference)])
            acts = {number: event for number, event in _events(connection, user).items() if unwanted(event)}
            connection.execute(delete(events).where(events.c.id.in_(acts)))
        return [*filter(unwanted, stated), *acts.values()]

    @tool
    def erase(self, user: str) -> None:
        with self._database.writing(f"shopper {user}") as connection:
            connection.execute(delete(events).where(events.c.shopper == user))
            connection.execute(delete(shoppers).where(shoppers.c.id == user))
            connection.execute(update(threads).where(threads.c.shopper == user).values(quote=None))


def _read_or_create(connection: Connection, user: str) -> list[Preference]:
    """The shopper's preferences. A new shopper gets a row."""
    row = connection.execute(_SHOPPER, {"user": user}).first()
    if not row:
        connection.execute(insert(shoppers).values(id=user, status=Status.NEW))
        return []
    return [Preference(**stored) for stored in row.preferences or []]


def _write_preferences(connection: Connection, user: str, preferences: list[Preference]) -> None:
    stored = [preference.model_dump() for preference in preferences]
    connection.execute(update(shoppers).where(shoppers.c.id == user).values(preferences=stored))


def _events(connection: Connection, user: str) -> dict[int, Event]:
    return {row.id: Event.model_validate_json(row.event) for row in connection.execute(_EVENTS, {"user": user})}


@lru_cache(maxsize=64)
def _learned(stored: tuple[str, ...]) -> Tastes:
    """Cached, because each node of a turn reads the profile."""
    return learn([Event.model_validate_json(event) for event in stored])

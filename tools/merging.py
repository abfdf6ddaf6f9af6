"""Gives one shopper what another has in the stores. Where they differ, `user` wins. Each step is safe to repeat."""

from collections import Counter
from contextlib import suppress

from sqlalchemy import delete, exists, update

from shopper.domain.memory import Event, Preference, Status, supersedes
from shopper.tools.browser.folders import folder_of
from shopper.tools.services import Services
from shopper.tools.storage.tables import activity, holds, orders, pages, watches


def copy_memory(services: Services, guest: str, user: str) -> None:
    """Through the store's own calls, as another process may keep it."""
    _copy_details(services, guest, user)
    theirs = services.shoppers.known(guest)
    own = services.shoppers.known(user)
    stated = [one for one in own if isinstance(one, Preference)]
    if new := [one for one in theirs if isinstance(one, Preference) and not any(supersedes(x, one) for x in stated)]:
        services.shoppers.remember(user, new)
    services.shoppers.record(user, _missing_events(theirs, own))


def move_records(services: Services, guest: str, user: str) -> None:
    own = watches.alias()
    is_watched = exists().where(own.c.shopper == user, own.c.shop == watches.c.shop, own.c.id == watches.c.id)
    with services.database.writing() as connection:
        connection.execute(delete(watches).where(watches.c.shopper == guest, is_watched))
        for table in (orders, holds, watches, pages, activity):
            connection.execute(update(table).where(table.c.shopper == guest).values(shopper=user))
    with suppress(OSError):  # the guest has no browser session, or the user has one too
        folder_of(services.settings.home, guest).rename(folder_of(services.settings.home, user))


def _copy_details(services: Services, guest: str, user: str) -> None:
    theirs = services.shoppers.profile(guest)
    own = services.shoppers.profile(user)
    merged = {
        "status": max(own.status, theirs.status, key=list(Status).index),
        "email": own.email or theirs.email,
        "address": own.address or theirs.address,
        "persona": own.persona or theirs.persona,
        "answers": theirs.answers | own.answers,
    }
    if changed := {column: value for column, value in merged.items() if value != getattr(own, column)}:
        services.shoppers.update(user, changed)


def _missing_events(theirs: list[Preference | Event], own: list[Preference | Event]) -> list[Event]:
    unmatched = Counter(own)
    missing = []
    for event in theirs:
        if unmatched[event]:
            unmatched[event] -= 1
        elif isinstance(event, Event):
            missing.append(event)
    return missing

"""Erases a shopper from every store but the orders."""

import time

from shopper.tools.browser.folders import erase_browsing
from shopper.tools.identity.sessions import Sessions
from shopper.tools.identity.visitors import Visitors
from shopper.tools.services import Services
from shopper.tools.storage.checkpoints import erase_conversations
from shopper.tools.storage.confirmations import Confirmations

MAX_EXPIRY_SECONDS, MAX_EXPIRED_AT_ONCE = 5, 2000  # for one pass; the rest wait for the next


def erase_shopper(tools: Services, user: str) -> None:
    tools.shoppers.erase(user)
    erase_traces(tools, user)


def erase_traces(tools: Services, user: str) -> None:
    """All but the profile. The undo history goes with the conversations."""
    Confirmations(tools.database).erase(user)
    tools.photos.album.erase(user)
    tools.pages.erase(user)
    tools.activity.erase(user)
    tools.sign_ins.erase(user)
    tools.watches.erase(user)
    erase_browsing(tools.settings.home, user)
    tools.tasks.erase(user)
    threads = tools.threads.of(user)
    for thread in threads:
        tools.threads.set_quote(thread, None)
    erase_conversations(tools.database, threads)
    Sessions(tools.database).end_all(user)  # last, so that whoever asked can ask again if a step fails


def expire_visitors(tools: Services) -> None:
    """Their tokens and context ids have lapsed already, so none of them can come back halfway through."""
    visitors = Visitors(tools.database, tools.settings.max_visitor_idle)
    deadline = time.monotonic() + MAX_EXPIRY_SECONDS
    with tools.database.lock("expiry"):
        for user in visitors.idle(MAX_EXPIRED_AT_ONCE):
            erase_shopper(tools, user)
            tools.threads.drop_all(user)
            visitors.drop(user)
            tools.database.scrub()
            if time.monotonic() > deadline:
                break

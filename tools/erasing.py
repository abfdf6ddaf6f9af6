"""Erases a shopper from every store but the orders."""

import time

from langgraph.checkpoint.base import BaseCheckpointSaver

from shopper.tools.browser.folders import erase_browsing
from shopper.tools.identity.sessions import Sessions
from shopper.tools.identity.visitors import Visitors
from shopper.tools.services import Services
from shopper.tools.storage.checkpoints import erase_conversations
from shopper.tools.storage.confirmations import Confirmations

# Limits on one pass of `expire_visitors`. The rest wait for the next.
MAX_EXPIRY_SECONDS = 5
MAX_EXPIRED_AT_ONCE = 2000


def erase_shopper(services: Services, user: str) -> None:
    services.shoppers.erase(user)
    erase_traces(services, user)


def erase_traces(services: Services, user: str) -> None:
    """All but the profile. The undo history goes with the conversations."""
    Confirmations(services.database).erase(user)
    services.photos.store.erase(user)
    services.pages.erase(user)
    services.activity.erase(user)
    services.sign_ins.erase(user)
    services.watches.erase(user)
    erase_browsing(services.settings.home, user)
    services.tasks.erase(user)
    threads = services.threads.of(user)
    for thread in threads:
        services.threads.mark_erased(thread)
        if isinstance(services.callers_checkpointer, BaseCheckpointSaver):
            services.callers_checkpointer.delete_thread(thread)
    erase_conversations(services.database, threads)
    Sessions(services.database).end_all(user)  # last, so that whoever asked can ask again if a step fails


def expire_visitors(services: Services) -> None:
    """Their tokens and context ids have lapsed already, so none of them can come back halfway through."""
    visitors = Visitors(services.database, services.settings.max_visitor_idle)
    deadline = time.monotonic() + MAX_EXPIRY_SECONDS
    with services.database.lock("expiry"):
        for user in visitors.idle(MAX_EXPIRED_AT_ONCE):
            erase_shopper(services, user)
            services.threads.drop_all(user)
            visitors.drop(user)
            services.database.scrub()
            if time.monotonic() > deadline:
                break

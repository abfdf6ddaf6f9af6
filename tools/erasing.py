"""Erases a shopper from every store but the orders."""

from shopper.tools.browser.folders import erase_browsing
from shopper.tools.services import Services
from shopper.tools.storage.checkpoints import erase_conversations


def erase_shopper(tools: Services, user: str) -> None:
    tools.shoppers.erase(user)
    erase_traces(tools, user)


def erase_traces(tools: Services, user: str) -> None:
    """All but the profile. The undo history goes with the conversations."""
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

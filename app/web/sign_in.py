"""What becomes of a visitor who proves an email, or who logs in at the shop."""

from fastapi import HTTPException

from shopper.app.merging import copy_carts, merge_shoppers
from shopper.app.web.site import THREAD, Site
from shopper.app.web.turns import store_page
from shopper.domain.replies import Reply
from shopper.tools.identity.sessions import Grant

# Shown as the shopper's words.
CONFIRMED = "Confirm my email"
LOGGED_IN = "Log in"


def join_by_code(site: Site, asker: Grant, code: str) -> str:
    """Returns the asker's next token. An asker who has verified another email switches profiles, with no merge."""
    if not (owner := site.services.sign_ins.redeem(asker.user, "".join(code.split()))):
        raise HTTPException(403, "That code is wrong or too old. Check it, or ask for a new one.")
    if owner == asker.user:
        return site.tokens.renew(asker)
    if site.services.sign_ins.email_of(asker.user):
        site.tokens.sessions.end(asker)
    else:
        _merge(site, asker.user, owner, CONFIRMED)
    return site.tokens.issue(owner)


def join_account(site: Site, guest: Grant, user: str) -> None:
    """A guest with a verified email may be another person, or signed in elsewhere, so only the cart is copied."""
    if site.services.sign_ins.email_of(guest.user):
        _store_pages(site, user, LOGGED_IN, copy_carts(site.assistant, guest.user, user))
        site.tokens.sessions.end(guest)
    else:
        _merge(site, guest.user, user, LOGGED_IN)


def _merge(site: Site, guest: str, user: str, text: str) -> None:
    with site.services.database.lock("page", f"{guest} {THREAD}"):  # a turn under way in another tab comes along
        _store_pages(site, user, text, merge_shoppers(site.assistant, guest, user))


def _store_pages(site: Site, user: str, text: str, replies: dict[str, Reply]) -> None:
    for thread, reply in replies.items():
        store_page(site.assistant, user, thread, text, reply)

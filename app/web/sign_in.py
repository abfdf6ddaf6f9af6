"""What becomes of a visitor who proves an email, or who logs in at the shop."""

from fastapi import HTTPException

from shopper.app.merging import copy_carts, merge_shoppers
from shopper.app.web.site import THREAD, Site
from shopper.app.web.turns import keep_page
from shopper.domain.replies import Reply
from shopper.tools.identity.sessions import Grant

CONFIRMED, LOGGED_IN = "Confirm my email", "Log in"  # shown as the shopper's words


def join_by_code(site: Site, asker: Grant, code: str) -> str:
    """Returns the asker's next token. One whose profile is kept under another email only switches."""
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
    """A profile under a confirmed email may be another person's, and is open on other devices, so it stays."""
    if site.services.sign_ins.email_of(guest.user):
        _keep_pages(site, user, LOGGED_IN, copy_carts(site.assistant, guest.user, user))
        site.tokens.sessions.end(guest)
    else:
        _merge(site, guest.user, user, LOGGED_IN)


def _merge(site: Site, guest: str, user: str, said: str) -> None:
    with site.services.database.lock("page", f"{guest} {THREAD}"):  # a turn under way in another tab comes along
        _keep_pages(site, user, said, merge_shoppers(site.assistant, guest, user))


def _keep_pages(site: Site, user: str, said: str, replies: dict[str, Reply]) -> None:
    for thread, reply in replies.items():
        keep_page(site.assistant, user, thread, said, reply)

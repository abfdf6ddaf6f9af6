"""Detects pages that only a person may pass: CAPTCHAs and logins."""

from shopper.tools.browser.reading.cards import cards_on
from shopper.tools.browser.reading.checkout_pages import asks_for_details
from shopper.tools.browser.reading.controls import adds_to_basket
from shopper.tools.browser.reading.page import PageTree, in_boilerplate
from shopper.tools.browser.words import says

_MAX_BLOCKING_PAGE_LENGTH = 1500  # characters of text


def blocker_on(page: PageTree) -> str | None:
    """Why the page stops a run, if it does. A shop's page that merely has a login box or a CAPTCHA does not."""
    body = " ".join(piece.text for piece in page.flow.pieces if not in_boilerplate(piece.box))
    is_short = len(body) < _MAX_BLOCKING_PAGE_LENGTH
    if is_short and _has_captcha(page, body):
        reason = "the site asks for proof that I am human, which I do not give"
    elif _requires_password(page) and (is_short or says("login", page.heading_text)):
        reason = "the site asks for a login, and I never type a password"
    else:
        return None
    return None if _is_shopping_page(page) else reason


def _has_captcha(page: PageTree, body: str) -> bool:
    if any(says("human_check", frame) and "invisible" not in frame for frame in page.observation.frames):
        return True
    return says("human_check", f"{page.observation.title} {body}".replace("by reCAPTCHA", ""))


def _requires_password(page: PageTree) -> bool:
    """It asks for one, and offers no way on as a guest."""
    if not any(control.type == "password" for control in page.content_controls):
        return False
    return not asks_for_details(page) and not any(says("guest", control.label) for control in page.controls)


def _is_shopping_page(page: PageTree) -> bool:
    return bool(cards_on(page)) or any(map(adds_to_basket, page.controls)) or page.is_basket

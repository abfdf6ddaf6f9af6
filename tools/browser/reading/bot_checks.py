"""Pages that only a person may pass."""

from shopper.tools.browser.reading.cards import cards_on
from shopper.tools.browser.reading.checkout_pages import asks_for_details
from shopper.tools.browser.reading.controls import adds
from shopper.tools.browser.reading.page import PageTree, in_frame
from shopper.tools.browser.words import says

_MAX_WALL_LENGTH = 1500  # characters of text


def wall_on(page: PageTree) -> str | None:
    """Why the page stops a run. A shop's page that merely has a login box or a form with a captcha does not."""
    body = " ".join(piece.text for piece in page.flow.pieces if not in_frame(piece.box))
    challenges = [frame for frame in page.seen.frames if says("human_check", frame) and "invisible" not in frame]
    is_check = bool(challenges) or says(
        "human_check", f"{page.seen.title} {body[:_MAX_WALL_LENGTH]}".replace("by reCAPTCHA", "")
    )
    is_login = any(control.type == "password" and not in_frame(page.box(control)) for control in page.controls)
    if not (is_check or is_login) or cards_on(page) or any(map(adds, page.controls)) or page.is_basket:
        return None
    if is_check and len(body) < _MAX_WALL_LENGTH:
        return "the site asks for proof that I am human, which I do not give"
    has_way_round = asks_for_details(page) or any(says("guest", control.label) for control in page.controls)
    if is_login and not has_way_round and (len(body) < _MAX_WALL_LENGTH or says("login", page.heading_text)):
        return "the site asks for a login, and I never type a password"
    return None

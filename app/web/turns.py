"""One turn on the web: runs it, renders it, and stores the page."""

import base64
import secrets
from datetime import UTC, datetime
from functools import partial
from io import BytesIO
from itertools import pairwise

from fastapi import HTTPException

from shopper.app.assistant import Assistant
from shopper.app.web.actions import CancelAction, TextAndCommands
from shopper.app.web.drawing.pictures import Pictures
from shopper.app.web.drawing.turns import draw_turn
from shopper.app.web.schemas import MessageRequest, NewTurn
from shopper.domain.commands import Ref
from shopper.domain.consent import is_yes
from shopper.domain.replies import OnEvent, Reply
from shopper.nodes.state import Conversation
from shopper.tools.request_origin import ON_PAGE
from shopper.tools.services import Services
from shopper.tools.storage.pages import StoredPage
from shopper.tools.vision.images import decoded

THUMBNAIL_SIDE = 200
READING_SECONDS = 2
MAX_REPEATED_YESES = 10
MOVED_ON = "The conversation has moved on since that was shown, so nothing was done. Check the latest reply."


def take_turn(
    assistant: Assistant,
    user: str,
    thread: str,
    message: MessageRequest,
    on_event: OnEvent,
    on_page: bool,
    sent_at: float,
) -> NewTurn:
    """Runs in a context of its own, so `ON_PAGE` ends with it."""
    ON_PAGE.set(on_page)
    pages = assistant.services.pages
    text, commands = _text_and_commands(message, assistant.services, user)
    thumbnail = _thumbnail(message.photo) if message.photo else None
    previous = next(iter(pages.of(user, thread, most=1)), None)
    guard = None
    if message.seen is not None:
        guard = partial(_require_latest, pages.get(user, message.seen), bool(message.button))
    elif is_yes(text) and _was_repriced(pages.of(user, thread, most=MAX_REPEATED_YESES)):
        sent_at -= READING_SECONDS  # this may be the same yes, sent twice
    reply = assistant.conversations.send(
        text,
        user,
        thread,
        via="click" if message.button else None,
        photo=message.photo or None,
        commands=commands,
        picked=[Ref(key=item.product, options=item.options) for item in message.picked],
        sent_at=sent_at,
        guard=guard,
        on_event=on_event,
    )
    if previous and not pages.get(user, previous.id):  # the turn erased the shopper, and the question with them
        previous = None
        text = ""
    page = store_page(assistant, user, thread, text, reply, thumbnail)
    return NewTurn(**dict(page), follows=previous.id if previous else None)


def _text_and_commands(message: MessageRequest, services: Services, user: str) -> TextAndCommands:
    if not (action := message.action):
        return (message.button or message.text).strip(), []
    if isinstance(action, CancelAction) and not services.orders.get(user, action.order):
        raise HTTPException(404, "You have no such order.")
    return action.to_commands(services)


def store_page(
    assistant: Assistant, user: str, thread: str, said: str, reply: Reply, photo: str | None = None
) -> StoredPage:
    """`reply` is the thread's latest."""
    services = assistant.services
    page_id = secrets.token_hex(12)
    now = datetime.now(UTC).replace(microsecond=0)
    html = draw_turn(page_id, said, photo, reply, assistant.conversations.state(user, thread), services, user)
    page = StoredPage(
        id=page_id, thread=thread, shown_at=now, said=said, reply=Pictures(services).with_links(reply), html=html
    )
    services.pages.keep(user, page)
    return page


def would_erase(assistant: Assistant, user: str, thread: str, message: MessageRequest) -> bool:
    is_a_yes = is_yes((message.button or message.text).strip(), "erase")
    return is_a_yes and assistant.conversations.state(user, thread).left_open.gate == "erase"


def _require_latest(seen: StoredPage | None, clicked: bool, text: str, state: Conversation) -> None:
    """Runs under the thread's lock. A reply holds its quote, so a yes buys only the quote that was on the screen."""
    waiting = state.left_open
    if not (clicked or waiting.is_agreed_by(text) or (waiting.question and is_yes(text))):
        return
    latest = Reply.model_validate(state.reply) if state.reply else None
    if _without_pictures(latest) != _without_pictures(seen.reply if seen else None):
        raise HTTPException(409, MOVED_ON)


def _without_pictures(reply: Reply | None) -> Reply | None:
    """A stored page has links to the pictures and the conversation has their sources, so they never compare equal."""
    return reply.replace(products=[product.replace(image=None) for product in reply.products]) if reply else None


def _was_repriced(pages: list[StoredPage]) -> bool:
    """Whether the last turns were yeses that ordered nothing, and one of them brought a quote for another total."""
    for page, before in pairwise(reversed(pages)):
        if not (page.reply.quote and before.reply.quote and is_yes(page.said)):
            return False
        if page.reply.quote.total != before.reply.quote.total:
            return True
    return False


def _thumbnail(photo: bytes) -> str:
    image = decoded(photo)
    file = BytesIO()
    image.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    image.save(file, "JPEG", quality=75)
    return f"data:image/jpeg;base64,{base64.b64encode(file.getvalue()).decode()}"

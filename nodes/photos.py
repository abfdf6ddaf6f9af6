"""A photo is seen by the model, or else searched for. It is stored, and the conversation keeps a reference to it."""

import logging
from contextlib import suppress

from langchain_core.messages import HumanMessage

from shopper.domain import commands as c
from shopper.domain.contact import without_emails
from shopper.domain.errors import PhotoError
from shopper.domain.queries import PhotoSearchStatus, Query
from shopper.domain.render.markdown import counted, quoted
from shopper.domain.replies import MAX_MESSAGE_LENGTH
from shopper.domain.words import terms, tokens
from shopper.nodes.streaming import telling_progress
from shopper.nodes.turn import Turn
from shopper.tools.models.errors import ModelError
from shopper.tools.request_origin import CALLER_NETWORK
from shopper.tools.storage.message_images import PHOTO_MARK
from shopper.tools.vision.blocks import bytes_of, images_in
from shopper.tools.vision.describing import Describer
from shopper.tools.vision.photo_words import asks_to_buy, describing_words, known_words, without_asides

MAX_DESCRIBING_WORDS = 6
TURNED_OFF = "Photo search is not turned on here, so please describe it in words."
HOW_TO_TURN_ON = (
    'To turn it on, install the vision extra (`pip install ".[vision]"` in the project\'s folder), or set '
    "`SHOPPER_VISION_MODEL` to a model that takes images, along with `OPENAI_API_KEY` or `OPENAI_BASE_URL`."
)
NOTHING_ADDED = "I don't add to your cart from a photo alone, as I might pick the wrong thing."

log = logging.getLogger("shopper.vision")


def take_photo(turn: Turn, is_seen: bool) -> str | None:
    """Stores the message's photo and returns its reference, or None if it has no photo. Raises PhotoError.

    It also withdraws any quote, because words that come with a photo are never a yes.
    """
    if not turn.message or turn.message.type != "human" or not (images := images_in(turn.message)):
        return None
    turn.message = HumanMessage(f"{PHOTO_MARK} {turn.text[:MAX_MESSAGE_LENGTH]}".strip(), id=turn.message.id)
    turn.replies.append(turn.message)
    turn.services.threads.set_quote(turn.thread, None)
    if not is_seen and not turn.services.describer and not turn.services.photos.can_look:
        raise _turned_off_error()
    photo = turn.services.photos.keep(turn.user, bytes_of(images[0]))
    if len(images) > 1:
        turn.say("I take one photo at a time, so I looked at the first.")
    return photo


def photo_search(turn: Turn, photo: str) -> c.Command:
    text = turn.text.removeprefix(PHOTO_MARK).strip()
    try:
        query = _photo_query(turn, photo, _query_from_words(turn, text))
    except PhotoError as error:
        return c.Refuse(cause=str(error))
    if asks_to_buy(text):
        turn.say(NOTHING_ADDED)
    return c.Search(query=query)


def look_remarks(look: PhotoSearchStatus, found_some: bool) -> list[str]:
    remarks = []
    if look.looked_at < look.total:
        seen = f"{look.looked_at:,} of the {counted(look.total, 'product')}"
        more = " I am working through more, so send the photo again later." if look.looked_at < look.reach else ""
        remarks.append(f"So far I have compared your photo with only {seen} here.{more}")
    if look.unreadable:
        remarks.append(f"I could not open the picture of {counted(look.unreadable, 'product')}, so I went by name.")
    if found_some and not look.sure:
        remarks.append("I found no close match for your photo, so what follows is only the nearest I have.")
    return remarks


def _query_from_words(turn: Turn, text: str) -> Query:
    """The limits that the words set, and those of the words that could describe a product."""
    text = without_asides(without_emails(text))
    query = turn.services.builtin.query_in(text) if text else Query()
    words = describing_words(query.words, text, turn.services.lexicon, turn.services.catalogs.view().reader)
    return query.replace(words=" ".join(words), hints="", need="")


def _photo_query(turn: Turn, photo: str, asked: Query) -> Query:
    if turn.services.describer:
        with suppress(ModelError):
            return _query_from_description(turn, turn.services.describer, photo, asked)
    if not turn.services.photos.can_look:
        raise PhotoError("I can't look at photos just now. Please describe it in words.")
    with telling_progress(turn.services.photos.progress):
        turn.services.photos.look_at(photo)
    return asked.replace(photo=photo)


def _query_from_description(turn: Turn, describer: Describer, photo: str, asked: Query) -> Query:
    description = describer.describe(photo)
    thing = _known_words(turn, description.thing)[-MAX_DESCRIBING_WORDS:]
    # The noun itself must be known: a "running stroller" is not a search for "running".
    if not thing or thing[-1] != tokens(description.thing)[-1]:
        raise PhotoError("I see nothing in that photo that this shop sells. Tell me in words what you are after.")
    turn.say(f"Your photo seems to show {quoted(' '.join(thing))}.")
    hints = " ".join(_known_words(turn, description.details)[:MAX_DESCRIBING_WORDS])
    if turn.services.lexicon.kind_terms.isdisjoint(terms(asked.words)):
        return asked.replace(words=" ".join(thing), hints=f"{asked.words} {hints}".strip())
    return asked.replace(hints=hints)


def _known_words(turn: Turn, text: str) -> list[str]:
    return known_words(text, turn.services.lexicon, turn.services.catalogs.view().reader)


def _turned_off_error() -> PhotoError:
    """Whoever runs the program can turn photos on. A caller from the network cannot."""
    if not CALLER_NETWORK.get():
        return PhotoError(f"{TURNED_OFF} {HOW_TO_TURN_ON}")
    log.warning("A shopper sent a photo, but photo search is off. %s", HOW_TO_TURN_ON)
    return PhotoError(TURNED_OFF)

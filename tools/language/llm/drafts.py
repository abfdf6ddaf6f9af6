"""Checks a drafted opening line. It lists what may be said, since no list could hold all that may not."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from shopper.domain.phrases import Phrases
from shopper.domain.render.markdown import plain
from shopper.tools.language.lexicon import language_data
from shopper.tools.language.llm.errors import UngroundedError

LONGEST_DRAFT = 200

_SLOT = re.compile(r"\{([a-z]+)\}")
_PIECE = re.compile(r"(\{[a-z]+\}|[A-Za-z]+(?:'[a-z]+)?|[–—])([,.:;!]?)")
# "Here are {request}" would claim that the products are all that was asked for, and they may only come near it.
_BEFORE_REQUEST = ("for", "on", "about")
_SENTENCE_ENDS = (".", "!", ":")


@cache
def voice_data() -> Any:
    return language_data("voice")


@cache
def vocabulary() -> list[str]:
    return [phrase.strip() for phrase in voice_data()["vocabulary"].split(",")]


def worded(draft: str, phrases: Mapping[str, str], sentences: Mapping[str, str]) -> str:
    """The draft as Markdown, with its slots filled. Raises UngroundedError."""
    pieces = _pieces(draft)
    slots = [found[1] for word, _ in pieces if (found := _SLOT.fullmatch(word))]
    if "request" not in slots or len(set(slots)) < len(slots) or not {*phrases, *sentences}.issuperset(slots):
        raise UngroundedError("a slot is missing, repeated or not on offer")
    _check_words(pieces)
    _check_places(pieces, {f"{{{slot}}}" for slot in sentences})
    text = " ".join(word + ("" if word.strip("{}") in sentences else mark) for word, mark in pieces)
    return _SLOT.sub(lambda slot: {**phrases, **sentences}[slot[1]], plain(text))


def _pieces(draft: str) -> list[tuple[str, str]]:
    """Each word or slot, with the punctuation after it."""
    if len(draft) > LONGEST_DRAFT:
        raise UngroundedError("it is too long")
    found = [_PIECE.fullmatch(piece) for piece in draft.replace("’", "'").replace("—", " — ").split()]
    if not all(found):
        raise UngroundedError("it has a digit, a link or markup")
    return [(piece[1], piece[2]) for piece in found if piece]


def _check_words(pieces: list[tuple[str, str]]) -> None:
    """Punctuation stays in, so that it cannot break "good news" into a verdict."""
    allowed = Phrases(dict.fromkeys([phrase.lower() for phrase in vocabulary()], "allowed"))
    words, place = [part for word, mark in pieces for part in (word.lower(), mark) if part], 0
    while place < len(words):
        length = allowed.at(words, place)[0] if words[place][0].isalpha() else 1
        if not length:
            raise UngroundedError(f"{words[place][:20]!r} is outside the vocabulary")
        place += length


def _check_places(pieces: list[tuple[str, str]], sentence_slots: set[str]) -> None:
    for (before, gap), (word, mark) in zip([("", "."), *pieces], pieces, strict=False):
        if word == "{request}" and (before.lower() not in _BEFORE_REQUEST or gap):
            raise UngroundedError("the request is stated as a fact")
        starts_a_sentence = gap in _SENTENCE_ENDS or before in sentence_slots
        if word in sentence_slots and (not starts_a_sentence or mark in (",", ";")):
            raise UngroundedError("a fact is part of another sentence")

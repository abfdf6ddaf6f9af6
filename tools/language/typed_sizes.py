"""A typed size, as the shop lists it: "10 US", "medium", "W32 L34"."""

import re

from shopper.domain.memory import Preference
from shopper.domain.options import letter_size
from shopper.domain.queries import Query
from shopper.domain.recall import WORN_ON
from shopper.domain.words import phrase
from shopper.tools.language.cues import read_cues
from shopper.tools.language.shop_range import DECIMAL_COMMA, SEPARATOR, NotUnderstoodError, ShopRange
from shopper.tools.language.spans import words_of
from shopper.tools.language.typed_kinds import AROUND_A_SIZE, kinds_in

_HALF = re.compile(r"(?<=\d)(?: ?½| 1/2| and a half)")
_SYSTEM = re.compile(r"(?<![a-z])(u\.?s\.?a?|u\.?k\.?|eur?|european)(?![a-z])")
_WAIST_AND_LEG = re.compile(r"\bw?(\d\d)(?:w? ?[x/] ?l?|w ?| ?l)(\d\d)l?\b")
_OWN_SYSTEMS = {"us": ("USD", "CAD"), "uk": ("GBP",)}  # how a shop in that currency numbers its sizes


def sizes_in(shop: ShopRange, typed: str, kind: str) -> list[Preference]:
    text = _HALF.sub(".5", DECIMAL_COMMA.sub(".", typed.lower()))
    is_listed = "/" in text and shop.sells(Query(sizes=(typed,)))  # "S/M"
    sizes: dict[str, str] = {}
    for piece in [text] if is_listed else filter(None, SEPARATOR.split(text)):
        size, rest = (typed.upper(), []) if is_listed else _size_in(shop, piece)
        for one in kinds_in(shop, kind, rest, of_the_body=True):
            if sizes.setdefault(one, size) != size:
                raise NotUnderstoodError("I keep one size for each kind of product. Give one, and what it is for.")
    if not sizes:
        raise _no_size(typed)
    for one, size in sizes.items():
        _check_stock(shop, size, one)
    return [Preference(topic="size", value=size, kind=one) for one, size in sizes.items()]


def _size_in(shop: ShopRange, piece: str) -> tuple[str, list[str]]:
    """The size as the shop lists it, and the words around it."""
    if found := _WAIST_AND_LEG.search(piece):
        listed = [found[0], f"{found[1]}x{found[2]}", f"W{found[1]} L{found[2]}", f"{found[1]}W {found[2]}L"]
        rest = words_of(piece.replace(found[0], " "))
        return next((one for one in listed if shop.sells(Query(sizes=(one,)))), found[1]), rest
    system = _SYSTEM.search(piece)
    words = words_of(_SYSTEM.sub(" ", re.sub(r"\bi'?m\b|[\"”]", " ", piece)))
    words = [word for word in words if AROUND_A_SIZE.isdisjoint(phrase(word))]
    for start, end in _word_ranges(len(words)):
        size = " ".join(words[start:end])
        rest = [*words[:start], *words[end:]]
        if letter := letter_size(size):
            return letter, rest
        if end - start == 1 and re.fullmatch(r"\d{1,3}(?:\.\d)?", size):
            if system:
                size = _in_system(shop, size, system[1].replace(".", "")[:2])
            return size, rest
        if _is_a_listed_size(shop, size):
            is_a_bra_size = re.fullmatch(r"\d+[a-h]{1,2}", size)
            return (size.upper() if is_a_bra_size else size), rest
    raise _no_size(piece)


def _is_a_listed_size(shop: ShopRange, size: str) -> bool:
    """Such as "34C", "158 cm" or "one size". A colour or a flavour is an option's value too, and is no size."""
    if not (size[0].isdigit() or size in read_cues()["size_word"]):
        return False
    is_one_word = " " not in size and re.fullmatch(r"\d{1,3}[a-z]{1,2}|[a-z]+", size)
    if is_one_word or shop.is_open:
        return bool(is_one_word)
    return shop.view.reader.knows_word(size, ["options"]) and shop.sells(Query(sizes=(size,)))


def _in_system(shop: ShopRange, size: str, system: str) -> str:
    for marked in (f"{system.upper()} {size}", f"{size} {system.upper()}"):
        if shop.sells(Query(sizes=(marked,))):
            return marked
    if shop.is_open or shop.currency in _OWN_SYSTEMS.get(system, ()):
        return size
    if system == "eu" and shop.currency not in ("USD", "CAD", "GBP"):
        return size
    raise NotUnderstoodError(
        f"Nothing here is marked {system.upper()} {size}, and I don't convert sizes. Give it as the shop lists it."
    )


def _check_stock(shop: ShopRange, size: str, kind: str) -> None:
    """A size with no kind must exist in the shop. One for a kind is accepted, with a remark, even if it does not."""
    if shop.is_open or shop.sells(Query(words=WORN_ON.get(kind) or kind, sizes=(size,))):
        return
    if not kind:
        raise NotUnderstoodError(f"Nothing here comes in size {size}. To keep it, say what it is for.")
    shop.remarks.append(f"I have no {WORN_ON.get(kind) or kind} in size {size} at present.")


def _word_ranges(count: int) -> list[tuple[int, int]]:
    """The start and end of every run of up to three words, longest first."""
    return [(start, start + length) for length in (3, 2, 1) for start in range(count - length + 1)]


def _no_size(typed: str) -> NotUnderstoodError:
    return NotUnderstoodError(f"I can't read “{typed}” as a size. Try one like M, 10.5 or 32.")

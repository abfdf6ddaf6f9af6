"""Typed lists of dislikes, colours and brands: "wool, leather"."""

import re
from collections.abc import Iterator

from shopper.domain.options import SHADES
from shopper.domain.queries import Query
from shopper.domain.words import holds, phrase, tokens
from shopper.tools.language.shop_range import SEPARATOR, NotUnderstoodError, ShopRange
from shopper.tools.language.spans import words_of

_EXCEPTING = frozenset(["except", "but", "unless", "only", "besides"])
_AROUND_A_NAME = frozenset(
    phrase("made material fabric product item stuff anything thing contain brand color free allergy favourite favorite")
)
_ANIMAL = frozenset(phrase("vegan non animal product"))


def dislikes_in(shop: ShopRange, typed: str) -> Iterator[str]:
    brands, pieces = _brands_and_pieces(shop, typed)
    yield from brands
    for words in pieces:
        if not _EXCEPTING.isdisjoint(words):
            raise NotUnderstoodError("I can't keep an exception. List just what I should leave out.")
        if words := shop.spell_corrected(_name_in(shop, words)):
            yield from _disliked(shop, words)


def colors_in(shop: ShopRange, typed: str) -> Iterator[str]:
    _refuse_a_dislike(shop, typed)
    for piece in SEPARATOR.split(typed):
        words = shop.spell_corrected(_name_in(shop, words_of(piece)))
        shades = [word for word in words if not SHADES.isdisjoint(phrase(word))]
        if words and _is_a_color(shop, name := " ".join(words)):
            yield name
        elif words and not shades:
            raise NotUnderstoodError(f"I don't know “{piece}” as a colour.")
        else:
            yield from shades


def brands_in(shop: ShopRange, typed: str) -> Iterator[str]:
    brands, pieces = _brands_and_pieces(shop, typed)
    _refuse_a_dislike(shop, " ".join(word for words in pieces for word in words))
    yield from brands
    for words in filter(None, (_name_in(shop, piece) for piece in pieces)):
        name = " ".join(words)
        if shop.lexicon.kind(phrase(name)):
            raise NotUnderstoodError(f"I don't know “{name}” as a brand.")
        if shop.is_open or shop.sells(Query(brands=(name,))):
            yield name.title()
        elif corrected := _brands_and_pieces(shop, " ".join(shop.spell_corrected(words)))[0]:
            yield from corrected
        else:
            raise NotUnderstoodError(f"This shop has nothing by “{name.title()}”.")


def _disliked(shop: ShopRange, words: list[str]) -> list[str]:
    name = " ".join(words)
    lexicon = shop.lexicon
    if _ANIMAL.issuperset(phrase(name)):
        return sorted(lexicon["animal"])
    if _is_a_trait(shop, name) or lexicon.kind(phrase(name)) or (len(words) > 1 and _is_a_color(shop, name)):
        return [name]
    if traits := [word for word in words if _is_a_trait(shop, word)]:
        return traits
    if not shop.is_open:
        _check_against_listings(shop, name)
    return [name]


def _check_against_listings(shop: ShopRange, name: str) -> None:
    lexicon, reader = shop.lexicon, shop.view.reader
    if " " in name and not reader.knows_phrase(phrase(name)):
        raise NotUnderstoodError(f"I can't check a product for “{name}”. Name a material, a colour or a brand.")
    if not reader.knows_word(name):
        if not lexicon.is_english(name) or name in lexicon["vague"] or not name.isalpha():
            raise NotUnderstoodError(f"I don't know “{name}” as a material, a colour or a brand in this shop.")
        shop.remarks.append(f"Nothing here mentions “{name}” at present, so that leaves nothing out.")


def _is_a_trait(shop: ShopRange, name: str) -> bool:
    stems = phrase(name)
    return bool(shop.lexicon.feature(stems)) or (len(stems) == 1 and stems[0] in SHADES | shop.lexicon.substances)


def _is_a_color(shop: ShopRange, name: str) -> bool:
    return any(holds(phrase(listed), phrase(name)) for listed in shop.view.vocabulary.colors)


def _brands_and_pieces(shop: ShopRange, typed: str) -> tuple[list[str], list[list[str]]]:
    """The shop's brands come out first, since a name such as "Black & Decker" must not be split."""
    brands = []
    for brand in sorted(shop.view.vocabulary.brands, key=len, reverse=True):
        if holds([x for x in phrase(typed) if x != "and"], tuple(x for x in phrase(brand) if x != "and")):
            letters = r"(?:\W|and\b)*".join(re.escape(x) for x in re.findall(r"\w+", brand) if x.lower() != "and")
            typed, count = re.subn(rf"(?<!\w){letters}(?!\w)", ",", typed, flags=re.IGNORECASE)
            if count:
                brands.append(brand)
    return brands, [words_of(piece) for piece in SEPARATOR.split(typed)]


def _name_in(shop: ShopRange, words: list[str]) -> list[str]:
    """The "wool" of "nothing made of wool, please"."""
    words = [word.removesuffix("-free") for word in words if phrase(word)]
    if shop.lexicon.feature(phrase(" ".join(words))) and "free" not in words:
        return words
    idle = shop.lexicon.idle_terms | _AROUND_A_NAME
    return [word for word in words if _is_a_trait(shop, word) or not idle.issuperset(phrase(word))]


def _refuse_a_dislike(shop: ShopRange, typed: str) -> None:
    if not (shop.lexicon["negation"] | _EXCEPTING).isdisjoint(tokens(typed)):
        raise NotUnderstoodError("That is for what you like. For what I should leave out, choose Avoid.")

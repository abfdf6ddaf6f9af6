"""Reads which kind of product a size or budget in the profile form applies to."""

from shopper.domain.limits import is_kind
from shopper.domain.memory import ANY_KIND
from shopper.domain.queries import Query
from shopper.domain.recall import WORN_ON
from shopper.domain.words import phrase, tokens
from shopper.tools.language.shop_range import SEPARATOR, NotUnderstoodError, ShopRange
from shopper.tools.language.spans import words_of

MAX_NAME_WORDS = 4

AROUND_A_SIZE = frozenset(phrase("size sized wear usually normally men women unisex wide narrow inch in"))
_ANYTHING = frozenset(phrase("any anything all everything every each general overall item product purchase thing na"))
_FOR_OTHERS = frozenset(phrase("gift present kids boys girls baby"))


def kinds_in(shop: ShopRange, typed: str, beside_the_value: list[str], of_the_body: bool = False) -> list[str]:
    words = [*tokens(typed), *beside_the_value]
    if not shop.lexicon["negation"].isdisjoint(words) or "but" in words:
        raise NotUnderstoodError("I can't keep an exception. Name what it is for, or leave that empty.")
    whole = " ".join(tokens(typed))
    pieces = [typed] if shop.lexicon.kind(phrase(whole)) else SEPARATOR.split(typed.replace("n/a", ""))
    pieces += SEPARATOR.split(" ".join(beside_the_value))
    names = [without_stop_words(shop, words_of(piece)) for piece in pieces]
    kinds = [_kind(shop, name, of_the_body) for name in names if name]
    return list(dict.fromkeys(kinds)) or [ANY_KIND]


def without_stop_words(shop: ShopRange, words: list[str]) -> list[str]:
    """Strips stop words from both ends, except one that also names a kind, such as "tops"."""
    idle = shop.lexicon.idle_terms | _ANYTHING | AROUND_A_SIZE
    indexes = [
        index
        for index, word in enumerate(words)
        if shop.lexicon.kind(phrase(word)) or not idle.issuperset(phrase(word))
    ]
    return words[indexes[0] : indexes[-1] + 1] if indexes else []


def _kind(shop: ShopRange, words: list[str], of_the_body: bool) -> str:
    """The longest ending that names a kind: "gloves" of "warm winter gloves"."""
    typed = " ".join(words)
    words = shop.spell_corrected(words)
    if _FOR_OTHERS.issuperset(phrase(typed)):
        raise NotUnderstoodError("I keep sizes and budgets for you alone. For someone else, say it as you search.")
    if of_the_body and (WORN_ON.get(typed) or typed in ("foot", "feet")):
        return typed if typed in WORN_ON else "shoes"
    for kind in (" ".join(words[start:]) for start in range(len(words))):
        if shop.lexicon.kind(phrase(kind)):
            return kind
        if any(is_kind(one.listing, kind, shop.lexicon) for one in shop.search(Query(words=kind)).matches):
            return kind
    if shop.is_open and len(words) <= MAX_NAME_WORDS and typed.replace(" ", "").isalpha():
        return typed
    raise NotUnderstoodError(f"I don't know “{typed}” as a kind of product. Name one, such as shoes, or none.")

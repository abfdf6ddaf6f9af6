"""A typed budget: "$60", "under 1,200", "50-80 for shoes"."""

import re
from decimal import Decimal

from shopper.domain.memory import Preference
from shopper.domain.words import phrase
from shopper.tools.language.cues import read_cues
from shopper.tools.language.shop_range import DECIMAL_COMMA, NotUnderstoodError, ShopRange
from shopper.tools.language.spans import number, words_of
from shopper.tools.language.typed_kinds import kinds_in, without_stop_words

MIN_BUDGET = Decimal("0.01")
MAX_BUDGET = 10**12

_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '](?=\d{3}\b)|(?<=\d)\.(?=\d{3},\d)")
_AROUND_A_BUDGET = frozenset(phrase("budget limit spend per each total"))
_SHARED_SIGNS = ({"USD", "CAD", "AUD", "NZD"}, {"SEK", "NOK", "DKK"})


def budgets_in(shop: ShopRange, typed: str, kind: str) -> list[Preference]:
    text = DECIMAL_COMMA.sub(".", _SPACED_THOUSANDS.sub("", typed.lower()))
    text = re.sub(r"\b(?:no|not) (?:more than|over|above)\b", "up to", text)
    marks, words = _marks_and_words(words_of(re.sub(r"(?<=\d) ?[-–] ?(?=\D?\d)", " to ", text)))
    rest = [word for word in words if number(word) is None and _AROUND_A_BUDGET.isdisjoint(phrase(word))]
    amount = _upper_amount(shop, words, marks, rest)
    if amount is None or text.startswith("-") or marks & {"at_least", "or_more"}:
        raise NotUnderstoodError("A budget is the most that you would spend, as one amount such as 60.")
    if any(not _is_own_currency(shop, mark) for mark in marks if mark in read_cues().currencies):
        own = shop.currency
        raise NotUnderstoodError(f"Prices here are in {own} and I don't convert. Give your budget in {own}.")
    rounded = amount.quantize(Decimal("0.001")).normalize()
    return [Preference(topic="budget", value=f"{rounded:f}", kind=one) for one in kinds_in(shop, kind, rest)]


def _upper_amount(shop: ShopRange, words: list[str], marks: set[str], rest: list[str]) -> Decimal | None:
    """The only amount, or the top of a range."""
    figures = [figure for figure in map(number, words) if figure is not None]
    is_a_range = len(figures) == 2 and ("between" in marks or "to" in rest) and not without_stop_words(shop, rest[:-1])
    if (len(figures) == 1 or is_a_range) and MIN_BUDGET <= max(figures) < MAX_BUDGET:
        return max(figures)
    return None


def _is_own_currency(shop: ShopRange, code: str) -> bool:
    return code == shop.currency or any({code, shop.currency} <= alike for alike in _SHARED_SIGNS)


def _marks_and_words(words: list[str]) -> tuple[set[str], list[str]]:
    """What cues such as "under" and "$" mean, and the other words."""
    marks = set()
    rest = []
    index = 0
    while index < len(words):
        length, mark = read_cues().marks.at(words, index)
        if words[index] in ("pound", "pounds"):
            length, mark = length or 1, "GBP"
        if length and words[index - 1 : index] != ["for"]:  # "for tops" is a kind, and "60 tops" a limit
            marks.add(mark)
        else:
            length = 1
            rest.append(words[index])
        index += length
    return marks, rest

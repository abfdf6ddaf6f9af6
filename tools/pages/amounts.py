"""Every amount of money in a page's visible text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from shopper.domain.money import Money
from shopper.tools.pages.currency import Currencies, amount, sign_pattern
from shopper.tools.pages.flow import BLOCK_EDGE, INLINE_EDGE, Box, Flow

_WHOLE = r"\d{1,3}(?:,\d\d)*(?:(?:[ .,'’]|\t?[.,]\t)\d{3}(?!\d))+|\d{1,9}"
# Cents follow a mark, or stand alone in an element of their own: 19<sup>99</sup>.
_CENTS = r"\t?[.,]\t?(?:\d{1,2}(?!\d)|[-–]{1,2})|\t\d\d(?=[\t\n]| ?[^\w\s%.,])|:-"
_NUMBER = rf"(?P<whole>{_WHOLE})(?P<cents>{_CENTS})?"
_AFTER_SIGN = re.compile(rf"(?P<gap>\s?){_NUMBER}(?![\d%]|[.,]\d| %)")
_BEFORE_SIGN = re.compile(rf"(?<![\d.,]){_NUMBER}(?P<gap>\s?)\Z")
_CENTS_AFTER_SIGN = re.compile(r"\t?(\d\d)(?=[\t\n]| [^\W\d])")
_RANGE_START = re.compile(rf"(?<![\d.,]){_NUMBER}[ \t]?[-–][ \t]?\Z")
_BARE = re.compile(rf"{_NUMBER}")
_GAPS = ["", " ", INLINE_EDGE, BLOCK_EDGE]
_MAX_AMOUNTS = 1500
_MAX_SIGNS = 10_000


@dataclass(frozen=True)
class Amount:
    money: Money | None  # None: its sign is not settled
    start: int
    end: int
    place: int
    box: Box
    has_sign: bool = True


def amounts_in(flow: Flow, currencies: Currencies) -> list[Amount]:
    signed = list(islice(_signed(flow, currencies), _MAX_AMOUNTS))
    taken = {place for found in signed for place in range(flow.place(found.start), flow.place(found.end - 1) + 1)}
    bare = islice((found for found in _bare(flow, currencies) if found.place not in taken), _MAX_AMOUNTS)
    return sorted([*signed, *bare], key=lambda found: found.start)


def _signed(flow: Flow, currencies: Currencies) -> Iterator[Amount]:
    text, used = flow.text, 0
    for sign in islice(sign_pattern().finditer(text), _MAX_SIGNS):
        before = _BEFORE_SIGN.search(text, max(used, sign.start() - 24), sign.start())
        found = _likelier(before, _AFTER_SIGN.match(text, sign.end()), flow, sign.start())
        if not found or not currencies.is_credible(sign[0]):
            continue
        digits, start, used = _digits(found), min(sign.start(), found.start()), max(sign.end(), found.end())
        if found is before and sign[0] == "€" and not found["cents"] and (cents := _CENTS_AFTER_SIGN.match(text, used)):
            digits, used = _with_cents(digits, cents[1]), cents.end()
        code = sign_pattern().match(text, used + 1) if sign[0] == "$" else None
        currency = currencies.meant_by(code[0] if code and code[0].isalpha() and len(code[0]) == 3 else sign[0])
        place = flow.place(found.start("whole"))
        low = _RANGE_START.search(text, max(0, start - 24), start) if found is before else None
        if low and low["cents"] and found["cents"]:
            digits, start = _digits(low), low.start()
        money = amount(digits, currency) if currency else None
        if money or not currency:
            yield Amount(money, start, used, place, flow.pieces[place].box)


def _likelier(
    before: re.Match[str] | None, after: re.Match[str] | None, flow: Flow, sign_start: int
) -> re.Match[str] | None:
    """Which of the numbers on either side of a sign belongs to it."""

    def distance(found: re.Match[str]) -> tuple[int, int, bool]:
        place = flow.place(found.start("whole"))
        shared = next((box.size for box in sign_box.outwards() if box.holds(place)), len(flow.pieces))
        return 1 if found["gap"] == "" else shared + _GAPS.index(found["gap"]), not found["cents"], found is before

    sign_box = flow.pieces[flow.place(sign_start)].box
    if before and after and flow.text[sign_start] == "€" and _is_split_by_sign(before, after, sign_box):
        return before
    near = [found for found in (before, after) if found and (found["gap"] != BLOCK_EDGE or distance(found)[0] <= 7)]
    return min(near, key=distance, default=None)


def _is_split_by_sign(before: re.Match[str], after: re.Match[str], sign_box: Box) -> bool:
    """19€99, as French shops write it."""
    is_joined = not before["gap"] or sign_box.element.tag in ("sup", "small") or "cents" in sign_box.kinds
    return is_joined and not before["cents"] and bool(re.fullmatch(r"\t?\d\d", after[0]))


def _bare(flow: Flow, currencies: Currencies) -> Iterator[Amount]:
    """Numbers that fill an element named as a price, whose sign is a picture or comes from a style sheet."""
    for box in flow.boxes:
        if "price" in box.kinds and 0 < box.size <= 3:
            first, last = flow.pieces[box.first], flow.pieces[box.end - 1]
            found = _BARE.fullmatch(flow.text, first.start, last.start + len(last.text))
            if found and (currency := currencies.meant_by("")):
                yield Amount(amount(_digits(found), currency), *found.span(), box.first, first.box, has_sign=False)


def _digits(found: re.Match[str]) -> str:
    return _with_cents(found["whole"].replace(INLINE_EDGE, ""), re.sub(r"\D", "", found["cents"] or ""))


def _with_cents(whole: str, cents: str) -> str:
    return "".join(filter(str.isdecimal, whole)) + f".{cents}" if cents else whole

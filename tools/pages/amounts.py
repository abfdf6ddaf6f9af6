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
    money: Money | None  # None if its sign could be any of several currencies
    start: int
    end: int
    place: int
    box: Box
    has_sign: bool = True

    def places(self, flow: Flow) -> range:
        """The numbers of all the pieces of text that it spans."""
        return range(flow.place(self.start), flow.place(self.end - 1) + 1)


def amounts_in(flow: Flow, currencies: Currencies) -> list[Amount]:
    signed = list(islice(_signed(flow, currencies), _MAX_AMOUNTS))
    taken = {place for found in signed for place in found.places(flow)}
    bare = islice((found for found in _bare(flow, currencies) if found.place not in taken), _MAX_AMOUNTS)
    return sorted([*signed, *bare], key=lambda found: found.start)


def _signed(flow: Flow, currencies: Currencies) -> Iterator[Amount]:
    """Numbers beside a currency's sign or code."""
    text = flow.text
    end = 0  # of the last amount
    for sign in islice(sign_pattern().finditer(text), _MAX_SIGNS):
        before = _BEFORE_SIGN.search(text, max(end, sign.start() - 24), sign.start())
        found = _likelier(before, _AFTER_SIGN.match(text, sign.end()), flow, sign.start())
        if not found or not currencies.is_credible(sign[0]):
            continue
        if found is before:
            digits, start, end = _number_before(found, sign)
        else:
            digits, start, end = _digits(found), sign.start(), found.end()
        currency = currencies.meant_by(_sign_or_code(sign, end))
        money = amount(digits, currency) if currency else None
        if money or not currency:
            place = flow.place(found.start("whole"))
            yield Amount(money, start, end, place, flow.pieces[place].box)


def _number_before(found: re.Match[str], sign: re.Match[str]) -> tuple[str, int, int]:
    """The digits, start and end of an amount whose sign follows it, as in "19€99". A range gives its low end."""
    text = sign.string
    if found["cents"]:
        low = _RANGE_START.search(text, max(0, found.start() - 24), found.start())
        if low and low["cents"]:
            return _digits(low), low.start(), sign.end()
    elif sign[0] == "€" and (cents := _CENTS_AFTER_SIGN.match(text, sign.end())):
        return _with_cents(_digits(found), cents[1]), found.start(), cents.end()
    return _digits(found), found.start(), sign.end()


def _sign_or_code(sign: re.Match[str], end: int) -> str:
    """In "$20 CAD" the code decides."""
    code = sign_pattern().match(sign.string, end + 1) if sign[0] == "$" else None
    return code[0] if code and code[0].isalpha() and len(code[0]) == 3 else sign[0]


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

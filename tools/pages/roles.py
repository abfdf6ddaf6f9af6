"""What an amount on a page is: a price, a former price, or something else such as postage."""

import re
from enum import Enum, auto

from shopper.tools.pages.amounts import Amount
from shopper.tools.pages.flow import BLOCK_EDGE, Box, Flow
from shopper.tools.pages.words import phrase

_STRIKING_TAGS = {"del", "s", "strike"}
# The top of a range, a deduction, a surcharge, or "12 x" an instalment.
_DEDUCTION_OR_MULTIPLE = re.compile(r"(?:^\s?[-–~]\s?|^ to |(?:^|[\s(])[-–\u2212]|[+=]\s?|\d\s?[x×]\s?(?:de |of )?)$")
_REACH = 32


class Role(Enum):
    PRICE = auto()
    FORMER = auto()
    OTHER = auto()


class PriceMention:
    """An amount with the words and the elements that are about it alone."""

    def __init__(self, amount: Amount, previous: Amount | None, following: Amount | None, flow: Flow) -> None:
        self.amount = amount
        others = [other.place for other in (previous, following) if other and other.money != amount.money]
        self.own_boxes = [box for box in amount.box.outwards() if box.size <= 6 and not any(map(box.holds, others))][:4]
        self.kinds = frozenset().union(*(box.kinds for box in self.own_boxes))
        self.before = _words_before(amount, previous, self.own_boxes, flow)
        self.after = _words_after(amount, following, flow)
        self.is_struck = any(map(_strikes, [*amount.box.outwards()][:4]))
        self.role = self._role()

    def _role(self) -> Role:
        if self.is_struck:
            return Role.FORMER
        if self._is_introduced_as("other_amount_before") or _DEDUCTION_OR_MULTIPLE.search(self.before):
            return Role.OTHER
        if phrase("other_amount_after").match(self.after.lstrip(" *(")):
            return Role.OTHER
        return Role.FORMER if "former" in self.kinds and "current" not in self.kinds else Role.PRICE

    @property
    def is_former(self) -> bool:
        return self.role is Role.FORMER or self.is_called_former

    @property
    def is_called_former(self) -> bool:
        return self._is_introduced_as("former_price")

    @property
    def is_called_ordinary(self) -> bool:
        return self._is_introduced_as("ordinary_price")

    @property
    def is_before_tax(self) -> bool:
        return bool(phrase("before_tax").match(self.after.lstrip(" *(")) or phrase("before_tax").search(self.before))

    def _is_introduced_as(self, kind: str) -> bool:
        """In "Save 20%, now $8" the last label counts."""
        last = max((found.end() for found in phrase(kind).finditer(self.before)), default=None)
        if last is None:
            return False
        rest = self.before[last:]
        return not any(map(str.isdigit, rest)) and not any(
            found.start() > 1 for found in phrase("price").finditer(rest)
        )


def _strikes(box: Box) -> bool:
    return box.element.tag in _STRIKING_TAGS or "line-through" in box.element.get("style", "")


def _words_before(amount: Amount, previous: Amount | None, own_boxes: list[Box], flow: Flow) -> str:
    start = max(amount.start - _REACH, previous.end if previous else 0)
    *earlier, line = flow.text[start : amount.start].split(BLOCK_EDGE)
    if not line and earlier:
        is_label = earlier[-1].endswith(":") or any(box.element.tag in ("tr", "dl") for box in own_boxes)
        line = earlier[-1] if is_label else ""
    return line.replace("\t", " ") if not line.endswith("-\t") else line[:-1]


def _words_after(amount: Amount, following: Amount | None, flow: Flow) -> str:
    end = min(amount.end + _REACH, following.start if following else len(flow.text))
    line, edge, _ = flow.text[amount.end : end].partition(BLOCK_EDGE)
    labels_the_next = following and end == following.start and not edge and len(line.split()) <= 2 and "/" not in line
    return "" if labels_the_next or ":" in line[:14] else line.replace("\t", " ")


def mentions_of(amounts: list[Amount], flow: Flow) -> list[PriceMention]:
    padded = [None, *amounts, None]
    return [PriceMention(amount, padded[index], padded[index + 2], flow) for index, amount in enumerate(amounts)]

"""Checks the amounts in a model's sentence against the prices that were read from the shop."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations

from shopper.domain.money import Money
from shopper.tools.agent.answer_text import KnownProduct
from shopper.tools.browser.reading.basket import BasketLine
from shopper.tools.pages.currency import amount

_SIGN, _NUMBER = r"[$€£¥₹]|\b[A-Z]{3}\b", r"\d(?:[\d.,]*\d)?"
AMOUNT = re.compile(rf"(?:{_SIGN}) ?{_NUMBER}|{_NUMBER} ?(?:{_SIGN})")

_HANDLE = re.compile(r"\[(p\d+)\]")
_FOR_A_PRODUCT = re.compile(r" (?:for |on )?(?:the )?\[(p\d+)\]")
_BEFORE_A_DIFFERENCE = re.compile(r"(?i)\b(?:by|difference(?: \w+){0,3}:?|sav(?:e|es|ing)(?: you| of)?) $")
_AFTER_A_DIFFERENCE = re.compile(r"(?i) (?:cheaper|less|more|dearer|pricier|lower|higher|apart|difference)\b")
_SUMMING = re.compile(r"(?i)\b(?:total|together|both|combined|in all|altogether|subtotal|come to|comes to)\b")
_FORMERLY = re.compile(r"(?i)\b(?:was|were|from|instead of|originally|previously|regular\w*)(?: \w+)? $")
_SHOPPERS_OWN = re.compile(r"(?i)\b(?:your|budget of|limit of) $")


@dataclass(frozen=True)
class Amounts:
    known: Mapping[str, KnownProduct]
    about: list[str]  # the products that the sentence names, or points back at
    compared: list[str]  # those of the whole answer and the task
    basket: list[BasketLine]
    task: str

    def masked(self, text: str, mask: str) -> str:
        """With the mask in place of each amount that is true. The others are left for the screen to refuse."""
        prices = self._prices(self.about)
        others = [one for one in AMOUNT.finditer(text) if not self._is_a_difference(one)]
        is_in_order = len(others) == len(prices) > 1 and all(map(_states, others, prices))  # "A and B: $1 and $2"
        return AMOUNT.sub(lambda one: mask if is_in_order or self._is_true(one) else one[0], text)

    def _is_true(self, found: re.Match[str]) -> bool:
        before = found.string[: found.start()]
        if _SHOPPERS_OWN.search(before):
            return found[0] in self.task
        if _is_called_a_difference(found):
            return self._is_a_difference(found)
        candidates = self._prices_of(self._owner(found), is_former=bool(_FORMERLY.search(before)))
        if _SUMMING.search(found.string):
            candidates += self._sums()
        return any(_states(found, money) for money in candidates)

    def _prices_of(self, handle: str, is_former: bool) -> list[Money]:
        """The product's price, and the unit price and total of each of its lines in the basket."""
        if handle not in self.known:
            return []
        product = self.known[handle].product
        prices = [product.old_price if is_former and product.old_price else product.price]
        for line in self.basket:
            if line.title.startswith(product.title) and (each := line.price or product.price):
                prices += [each, each * line.quantity]
        return [price for price in prices if price]

    def _owner(self, found: re.Match[str]) -> str:
        """The handle of the amount's product: the one in "$5 for [p1]", else the last before it, else the first."""
        if following := _FOR_A_PRODUCT.match(found.string, found.end()):
            return following[1]
        if earlier := _HANDLE.findall(found.string[: found.start()]):
            return str(earlier[-1])
        return next(iter(self.about), "")

    def _is_a_difference(self, found: re.Match[str]) -> bool:
        prices = self._prices(self.about if len(self.about) > 1 else self.compared)
        reduced = [self.known[handle].product for handle in self.about]
        pairs = [
            *combinations(prices, 2),
            *((one.price, one.old_price) for one in reduced if one.price and one.old_price),
        ]
        gaps = [a.replace(amount=abs(a.amount - b.amount)) for a, b in pairs if a.currency == b.currency]
        return _is_called_a_difference(found) and any(_states(found, gap) for gap in gaps)

    def _sums(self) -> list[Money]:
        prices = self._prices(self.about if len(self.about) > 1 else self.compared)
        is_summable = len(prices) > 1 and len({price.currency for price in prices}) == 1
        return [sum(prices[1:], prices[0])] if is_summable else []

    def _prices(self, handles: list[str]) -> list[Money]:
        return [price for handle in handles if (price := self.known[handle].product.price)]


def _is_called_a_difference(found: re.Match[str]) -> bool:
    before, after = found.string[: found.start()], found.string[found.end() :]
    return bool(_BEFORE_A_DIFFERENCE.search(before) or _AFTER_A_DIFFERENCE.match(after))


def _states(found: re.Match[str], money: Money) -> bool:
    sign, digits = re.sub(r"[\d., ]", "", found[0]), re.sub(r"[^\d.,]", "", found[0])
    is_its_sign = sign == money.currency or sign in str(money) or (sign == "$" and money.currency.endswith("D"))
    return is_its_sign and amount(digits, money.currency) == money

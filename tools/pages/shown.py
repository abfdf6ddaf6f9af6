"""The price that a page shows for its own product, chosen by weighing each amount's surroundings."""

from collections import Counter
from functools import cached_property

from shopper.domain.money import Money
from shopper.tools.pages.amounts import amounts_in
from shopper.tools.pages.currency import Currencies
from shopper.tools.pages.landmarks import Landmarks
from shopper.tools.pages.offers import is_above
from shopper.tools.pages.roles import PriceMention, Role, mentions_of
from shopper.tools.pages.weights import appearance, penalties, proximity
from shopper.tools.pages.words import phrase

MIN_SCORE = 3.0
CONVINCING_SCORE = 6.5

_BESIDE = 5  # pieces of text
_BUTTON_REACH = 80
_MAX_DISCOUNT_RATIO = 5  # a fifth of the former price


class ShownPrices:
    def __init__(self, landmarks: Landmarks, currencies: Currencies) -> None:
        self._landmarks = landmarks
        self.mentions = mentions_of(amounts_in(landmarks.flow, currencies), landmarks.flow)
        self._repeats = Counter(mention.amount.money for mention in self.mentions)

    @cached_property
    def scores(self) -> dict[PriceMention, float]:
        return {m: self._score(m) for m in self.mentions if m.role is Role.PRICE}

    @cached_property
    def best(self) -> PriceMention | None:
        best = max(self.scores, key=self.scores.__getitem__, default=None)
        if not best or self.scores[best] < MIN_SCORE:
            return None
        return next((other for other in self._beside(best) if self._undercuts(other, best)), best)

    @property
    def price(self) -> Money | None:
        return self.best.amount.money if self.best else None

    @property
    def currency(self) -> str | None:
        """The currency of every amount on the page, if they agree."""
        codes = {money.currency if money else None for money in self._repeats}
        return codes.pop() if len(codes) == 1 else None

    @property
    def is_convincing(self) -> bool:
        return self.price is not None and max(self.scores.values()) >= CONVINCING_SCORE

    @property
    def old_price(self) -> Money | None:
        if not self.best or not (price := self.price):
            return None
        former = (m.amount.money for m in self._beside(self.best) if m.is_former)
        return next((money for money in former if money and is_above(money, price)), None)

    def contradicts(self, stated: Money) -> bool:
        """Structured data sometimes keeps the list price, leaves out tax or counts in cents."""
        if not self.best or not self.is_convincing:
            return False
        beside = [mention for mention in self._beside(self.best) if mention.amount.money == stated]
        if any(m.is_former or self._undercuts(self.best, m) for m in beside):
            return True
        return not any(m.amount.money == stated and not m.is_before_tax for m in self.mentions)

    @property
    def is_for_sale(self) -> bool:
        """Whether the best amount is presented as a shop's price, and not merely mentioned in the text."""
        if not self.best or self._landmarks.is_aside(self.best.amount.box):
            return False
        place = self.best.amount.place
        has_button = any(-5 <= button.first - place <= _BUTTON_REACH for button in self._landmarks.buy_buttons)
        is_labelled = "price" in self.best.kinds or bool(phrase("price").search(self.best.before[-12:]))
        is_article = self._landmarks.document.meta.get("og:type") == "article"
        return has_button or (not is_article and (self.is_convincing or (is_labelled and self.scores[self.best] >= 4)))

    def _score(self, mention: PriceMention) -> float:
        money, landmarks = mention.amount.money, self._landmarks
        has_rival = any(other.role is Role.PRICE and other.amount.money != money for other in self._beside(mention))
        return (
            proximity(mention, landmarks)
            + appearance(mention, self._repeats[money])
            - penalties(mention, landmarks, has_rival)
        )

    def _beside(self, mention: PriceMention) -> list[PriceMention]:
        return [m for m in self.mentions if m is not mention and abs(m.amount.place - mention.amount.place) <= _BESIDE]

    def _undercuts(self, other: PriceMention, best: PriceMention) -> bool:
        """Of two prices with nothing between them the higher is the former one, struck through by a style sheet."""
        low, high = other.amount, best.amount
        if self.scores.get(other, 0) < self.scores.get(best, 0) - 2.5 or not low.money or not high.money:
            return False
        between = self._landmarks.flow.text[min(low.end, high.end) : max(low.start, high.start)]
        has_words_between = any(map(str.isalpha, phrase("price").sub("", between)))
        is_unit_price = other.after.lstrip().startswith("/")
        is_pair = not has_words_between and not is_unit_price
        is_lower = is_above(high.money, low.money) and high.money.amount <= low.money.amount * _MAX_DISCOUNT_RATIO
        return is_pair and is_lower and not other.is_before_tax and "current" not in best.kinds - other.kinds

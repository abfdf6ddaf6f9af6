"""Compares a shop's new catalog with its last one, a listing at a time."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from shopper.domain.imports import Changes
from shopper.domain.money import Money
from shopper.domain.products import Listing, Variant

WILD_FACTOR = 2  # a regular price seldom doubles or halves
WILD_SALE_FACTOR = 5  # the same for a sale price
MAX_EXAMPLES = 3  # of each sort


class VariantOffer(NamedTuple):
    price: int
    regular_price: int
    stock: int | None  # the file's own figure


class Digest(NamedTuple):
    """What is compared of a listing. A whole catalog of these is held in memory."""

    title: str
    currency: str
    offers: dict[tuple[tuple[str, str], ...], VariantOffer]
    details: int


def digest_of(listing: Listing) -> Digest:
    offers = {_key(variant): _offer_of(variant) for variant in listing.variants}
    facts = listing.model_dump_json(exclude={"variants", "shop", "read_at"})
    own = tuple(sorted((variant.sku, variant.image or "") for variant in listing.variants))
    return Digest(listing.title, listing.currency if offers else "", offers, hash((facts, own)))


def _offer_of(variant: Variant) -> VariantOffer:
    return VariantOffer(variant.price.amount, (variant.old_price or variant.price).amount, variant.stock_in_file)


def _key(variant: Variant) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(variant.options.items()))


class CatalogComparison:
    """Its figures count products, and are complete once every new listing has been added."""

    def __init__(self, old: Iterable[Listing]) -> None:
        self._missing = {listing.id: digest_of(listing) for listing in old}
        self._old_order = list(self._missing)
        self._counts: Counter[str] = Counter()
        self._price_examples: list[str] = []
        self.kept = 0
        self.repriced = 0
        self.wildly_priced = 0
        self.wild_example = ""
        self.other_currency = 0
        self.counted = 0  # of those kept, the ones that had a figure above 0
        self.no_longer_counted = 0
        self.no_longer_sold_out = 0  # and with no figure

    def add(self, listing: Listing) -> None:
        if (old := self._missing.pop(listing.id, None)) is None:
            self._counts["added"] += 1
            return
        new = digest_of(listing)
        pairs = [(old.offers[key], offer) for key, offer in new.offers.items() if key in old.offers]
        self.kept += 1
        self._count("variants_changed", old.offers.keys() != new.offers.keys())
        self._count("details_changed", old.details != new.details)
        if old.offers and new.offers and not pairs:  # its options were renamed
            pairs = [(min(old.offers.values(), key=_price), min(new.offers.values(), key=_price))]
        self._compare_stock(pairs)
        if old.currency == new.currency:
            self._compare_prices(new, pairs)
        elif pairs:
            self.other_currency += 1

    @property
    def changes(self) -> Changes:
        gone = [f"{digest.title[:60]}: removed" for digest in list(self._missing.values())[:MAX_EXAMPLES]]
        return Changes(removed=len(self._missing), examples=[*self._price_examples, *gone]).replace(**self._counts)

    @property
    def missing_from_the_end(self) -> int:
        """How many of the old catalog's last products, in a row, the new one lacks."""
        there = (place for place, id in enumerate(reversed(self._old_order)) if id not in self._missing)
        return next(there, len(self._old_order))

    def _count(self, change: str, happened: bool) -> None:
        if happened:
            self._counts[change] += 1

    def _compare_stock(self, pairs: list[tuple[VariantOffer, VariantOffer]]) -> None:
        self._count("stock_changed", any(old.stock != new.stock for old, new in pairs))
        if any(old.stock for old, _ in pairs):
            self.counted += 1
        lost_figures = [old.stock for old, new in pairs if new.stock is None]
        if any(lost_figures):
            self.no_longer_counted += 1
        if 0 in lost_figures:
            self.no_longer_sold_out += 1

    def _compare_prices(self, product: Digest, pairs: list[tuple[VariantOffer, VariantOffer]]) -> None:
        if not (moved := [(old, new) for old, new in pairs if old.price != new.price]):
            return
        self.repriced += 1
        self._count("prices_up", any(new.price > old.price for old, new in moved))
        self._count("prices_down", any(new.price < old.price for old, new in moved))
        if len(self._price_examples) < MAX_EXAMPLES:
            self._price_examples.append(_price_change(product, *moved[0]))
        if wild := [pair for pair in moved if _is_wild(*pair)]:
            self.wildly_priced += 1
            self.wild_example = self.wild_example or _price_change(product, *wild[0])


def _price(offer: VariantOffer) -> int:
    return offer.price


def _price_change(product: Digest, old: VariantOffer, new: VariantOffer) -> str:
    before, after = (Money(amount=offer.price, currency=product.currency) for offer in (old, new))
    return f"{product.title[:60]}: {before} to {after}"


def _is_wild(old: VariantOffer, new: VariantOffer) -> bool:
    """A sale that starts or ends leaves the regular price where it was."""
    if _differ(old.price, new.price, WILD_SALE_FACTOR):
        return True
    return _differ(old.price, new.price, WILD_FACTOR) and _differ(old.regular_price, new.regular_price, WILD_FACTOR)


def _differ(one: int, other: int, factor: int) -> bool:
    return one != other and max(one, other) >= factor * min(one, other)

"""A product of WooCommerce's Store API, and the listing that it makes with its variations."""

from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import islice, product
from math import ceil, floor
from typing import Annotated, Any
from urllib.parse import urlencode

from pydantic import BeforeValidator, Field, model_validator

from shopper.domain.base import Frozen
from shopper.domain.options import is_color
from shopper.domain.products import Listing, Variant
from shopper.domain.quantities import QuantityRule
from shopper.tools.catalog.importers.cells import stars, web_link
from shopper.tools.catalog.importers.text import one_line, prose
from shopper.tools.catalog.importers.variants import MAX_VARIANTS
from shopper.tools.network.json_responses import ShapeError
from shopper.tools.shops.stores.platform import (
    Currency,
    ShortList,
    Title,
    Words,
    distinct,
    picture_link,
    priced_variant,
)

NO_MAXIMUM = 9999  # what the API gives where nothing limits the quantity

Quantity = Annotated[float, Field(lt=10**12, allow_inf_nan=False)]  # a store may allow fractions
MinorUnits = Annotated[Annotated[int, Field(ge=0, lt=10**16)] | None, BeforeValidator(lambda text: text or None)]


def _listed(items: Any) -> Any:
    """PHP writes a list with a gap in it as an object."""
    return list(items.values()) if isinstance(items, dict) else items or []


_LIST = BeforeValidator(_listed)


class _Prices(Frozen):
    price: MinorUnits
    regular_price: MinorUnits = None
    currency_code: Currency
    currency_minor_unit: int = Field(ge=0, le=8)  # the store's own choice, which need not be the currency's

    def major(self, minor_units: int | None) -> Decimal:
        return Decimal(minor_units or 0).scaleb(-self.currency_minor_unit)


class _Term(Frozen):
    name: Words
    slug: str = ""


class _Attribute(Frozen):
    name: Words
    taxonomy: str | None = None
    terms: Annotated[ShortList[_Term], _LIST] = []

    @property
    def parameter(self) -> str:
        return f"attribute_{self.taxonomy or '-'.join(self.name.lower().split())}"


class _Chosen(Frozen):
    name: Words
    value: str | None  # a term's slug, or nothing for "any"


class _Variation(Frozen):
    id: int
    attributes: Annotated[ShortList[_Chosen], _LIST]

    @property
    def left_open(self) -> list[str]:
        """The names of the attributes that it leaves at "any"."""
        return [chosen.name for chosen in self.attributes if not chosen.value]


class _AddToCart(Frozen):
    minimum: Quantity | None = None
    maximum: Quantity | None = None
    multiple_of: Quantity | None = None

    @property
    def rule(self) -> QuantityRule:
        """In whole units: a multiple of 1.5 is met by 3."""
        step = max(Fraction(self.multiple_of or 1).limit_denominator(1000).numerator, 1)
        minimum = ceil(max(self.minimum or 1, 1) / step) * step
        maximum = floor(self.maximum) if self.maximum and 1 <= self.maximum < NO_MAXIMUM else None
        return QuantityRule(minimum=minimum, maximum=maximum, step=step)


class Sellable(Frozen):
    id: int
    prices: _Prices
    sku: str | None = None
    is_purchasable: bool = True
    is_in_stock: bool
    is_on_backorder: bool = False
    low_stock_remaining: float | None = Field(default=None, allow_inf_nan=False)
    sold_individually: bool = False
    add_to_cart: _AddToCart | None = None
    image: Annotated[str | None, BeforeValidator(picture_link), _LIST] = Field(default=None, validation_alias="images")

    def variants(self, options: dict[str, str], ref: str, parent: "Sellable") -> Iterator[Variant]:
        """Yields nothing at a price of 0, which is also what the API gives for a price that was never set."""
        prices = self.prices
        if not self.is_purchasable or not prices.price:
            return
        variant = priced_variant(prices.major(prices.price), prices.major(prices.regular_price), prices.currency_code)
        yield variant.replace(
            options=options,
            ref=ref,
            image=None if self is parent else self.image,
            stock=self._stock(),
            sku=self.sku or "",
            delay="backorder" if self.is_on_backorder and self.is_in_stock else None,
            quantities=self._quantities(parent),
        )

    def _stock(self) -> int | None:
        """None if it is in stock and the store does not say how many are left."""
        if not self.is_in_stock:
            return 0
        left = self.low_stock_remaining
        return int(left) if left and left >= 1 and not self.is_on_backorder else None

    def _quantities(self, parent: "Sellable") -> QuantityRule:
        if self.sold_individually or parent.sold_individually:
            return QuantityRule(maximum=1)
        return (self.add_to_cart or parent.add_to_cart or _AddToCart()).rule


class WooProduct(Sellable):
    name: Title
    permalink: str
    has_options: bool = False
    short_description: str = ""
    description: str = ""
    average_rating: str | float = ""
    review_count: int = 0
    categories: Annotated[ShortList[_Term], _LIST] = []
    tags: Annotated[ShortList[_Term], _LIST] = []
    brands: Annotated[ShortList[_Term], _LIST] = []
    attributes: Annotated[ShortList[_Attribute], _LIST] = []
    variations: Annotated[ShortList[_Variation], _LIST] = []

    @model_validator(mode="before")
    @classmethod
    def _names_its_variations(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and fields.get("type") == "variable" and "variations" not in fields:
            raise ShapeError('its answer has no field "variations"')
        return fields

    def listing(self, variations: Mapping[int, Sellable]) -> Listing | None:
        """None when nothing of it can be bought at this store."""
        if not (variants := distinct(islice(self._variants(variations), MAX_VARIANTS))):
            return None
        description, points = prose(f"{self.short_description}\n{self.description}")
        facts = self._facts(excluding=variants[0].options)
        known = {name.lower(): text for name, text in facts.items()}
        categories = [term.name for term in self.categories if term.slug != "uncategorized"]
        return Listing(
            id=str(self.id),
            title=self.name,
            brand=self.brands[0].name if self.brands else known.get("brand"),
            category=categories[-1] if categories else None,
            url=web_link(self.permalink),
            image=self.image,
            rating=stars(str(self.average_rating)),
            review_count=self.review_count or None,
            material=known.get("material"),
            warranty=known.get("warranty"),
            description=description,
            features=tuple(dict.fromkeys([*(f"{name}: {text}" for name, text in facts.items()), *points])),
            tags=(*(term.name for term in self.tags), *categories[:-1]),
            variants=variants,
        )

    def _facts(self, excluding: Collection[str]) -> dict[str, str]:
        """The attributes that have a value, as text by name."""
        texts = {attribute.name: ", ".join(term.name for term in attribute.terms) for attribute in self.attributes}
        return {name: text for name, text in texts.items() if text and name not in excluding}

    def _variants(self, sellables: Mapping[int, Sellable]) -> Iterator[Variant]:
        """A bundle, or anything else that is put together on its page, gets no ref: no link can add it to a cart."""
        if not self.variations:
            ref = "" if self.has_options else str(self.id)
            yield from self.variants(self._only_size_and_color(), ref, self)
        for variation in sorted(self.variations, key=lambda one: len(one.left_open)):  # the most specific first
            if sellable := sellables.get(variation.id):
                for options, parameters in self._choices(variation):
                    ref = f"{variation.id}&{urlencode(parameters)}" if parameters else str(variation.id)
                    yield from sellable.variants(options, ref, self)

    def _only_size_and_color(self) -> dict[str, str]:
        """The options of a simple product: a size or a colour, where it lists just one."""
        single = {attribute.name: attribute.terms[0].name for attribute in self.attributes if len(attribute.terms) == 1}
        return {name: value for name, value in single.items() if name.lower() == "size" or is_color(name)}

    @cached_property
    def _term_names(self) -> dict[tuple[str, str], str]:
        return {(a.name, term.slug): term.name for a in self.attributes for term in a.terms}

    def _choices(self, variation: _Variation) -> Iterator[tuple[dict[str, str], dict[str, str]]]:
        """Each set of options that it sells, and the parameters that a cart needs for those it left at "any"."""
        known = {attribute.name: attribute for attribute in self.attributes}
        free = [known[name] for name in variation.left_open if name in known]
        fixed = self._fixed_options(variation)
        for terms in islice(product(*(attribute.terms for attribute in free)), MAX_VARIANTS):
            options = dict(fixed)
            parameters = {}
            for attribute, term in zip(free, terms, strict=True):
                options[attribute.name] = term.name
                parameters[attribute.parameter] = term.slug or term.name
            in_order = {chosen.name: options[chosen.name] for chosen in variation.attributes if chosen.name in options}
            yield in_order, parameters

    def _fixed_options(self, variation: _Variation) -> dict[str, str]:
        return {
            chosen.name: self._term_names.get((chosen.name, chosen.value)) or one_line(chosen.value)
            for chosen in variation.attributes
            if chosen.value
        }

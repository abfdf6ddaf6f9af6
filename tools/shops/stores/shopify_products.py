"""A Shopify storefront's product, in the list's shape or the Ajax API's, and the listing that it makes."""

from decimal import Decimal
from typing import Annotated, Any
from urllib.parse import quote

from pydantic import AliasChoices, BeforeValidator, Field, field_validator

from shopper.domain.base import Frozen
from shopper.domain.products import Listing, Variant
from shopper.tools.catalog.importers.cells import category, split, web_link
from shopper.tools.catalog.importers.shopify import without_placeholder
from shopper.tools.catalog.importers.text import one_line, prose
from shopper.tools.shops.stores.platform import ShortList, Title, Words, distinct, picture_link, priced_variant

MAX_VARIANTS = 2048  # Shopify's own limit

Amount = Annotated[Decimal, Field(ge=0, lt=10**14)]


class _Variant(Frozen):
    id: int
    price: Amount
    available: bool
    sku: str | None = None
    compare_at_price: Amount | None = None
    option1: Words | None
    option2: Words | None = None
    option3: Words | None = None
    featured_image: Annotated[str | None, BeforeValidator(picture_link)] = None

    @field_validator("compare_at_price", mode="before")
    @classmethod
    def _blank(cls, price: Any) -> Any:
        return price or None


class ShopifyProduct(Frozen):
    handle: str = Field(min_length=1)
    title: Title
    variants: list[_Variant] = Field(min_length=1, max_length=MAX_VARIANTS, fail_fast=True)
    body: str | None = Field(default=None, validation_alias=AliasChoices("body_html", "description"))
    kind: str | None = Field(default=None, validation_alias=AliasChoices("product_type", "type"))
    vendor: Words | None = None
    tags: ShortList[Words] | str = []
    options: ShortList[Words] = []
    images: ShortList[str] = []

    @field_validator("options", "images", mode="before")
    @classmethod
    def _plain(cls, items: Any) -> Any:
        """Each comes as an object or as its one text."""
        if not isinstance(items, list):
            return items or []
        return [(item.get("src") or item.get("name") or "") if isinstance(item, dict) else item for item in items]

    def listing(self, root: str, currency: str, in_hundredths: bool = False) -> Listing:
        description, points = prose(self.body or "")
        return Listing(
            id=self.handle,
            title=self.title,
            brand=self.vendor or None,
            category=category(self.kind or ""),
            url=f"{root}/products/{quote(self.handle, safe='')}",
            image=web_link(self.images[0]) if self.images else None,
            description=description,
            features=tuple(dict.fromkeys(points)),
            tags=split(self.tags, ",") if isinstance(self.tags, str) else tuple(filter(None, self.tags)),
            variants=distinct(self._variant(one, currency, 100 if in_hundredths else 1) for one in self.variants),
        )

    def _variant(self, one: _Variant, currency: str, divisor: int) -> Variant:
        names = [*self.options, "", "", ""]
        values = enumerate([one.option1, one.option2, one.option3])
        options = {one_line(names[n]) or f"Option {n + 1}": value for n, value in values if value}
        return priced_variant(one.price / divisor, (one.compare_at_price or Decimal()) / divisor, currency).replace(
            options=without_placeholder(options, self.title) if len(self.variants) == 1 else options,
            stock=None if one.available else 0,
            ref=str(one.id),
            sku=one.sku or "",
            image=one.featured_image,
        )

"""Which of a page's structured products is the page's own, and what is said of it."""

import re

from rapidfuzz import fuzz, utils

from shopper.tools.catalog.importers.amounts import count
from shopper.tools.catalog.importers.cells import stars
from shopper.tools.catalog.importers.currencies import CODES
from shopper.tools.pages.document import Document
from shopper.tools.pages.markup import Thing

_PRODUCTS = {"product", "productgroup", "productmodel", "individualproduct", "someproducts", "vehicle", "car"}
_SOLD_WHEN_OFFERED = {"book", "softwareapplication", "videogame", "movie", "musicalbum"}
_LINKS_TO_OTHERS = ("isrelatedto", "issimilarto", "isaccessoryorsparepartfor", "itemlistelement", "item", "hasvariant")
_NOT_A_NAME = re.compile(r"://|: |^[${]")  # an address, a link's caption or an unfilled template
_SAME_NAME = 85
_RELATED_NAME = 50
_MAX_PRODUCTS = 300


def likeness(name: str, other: str) -> float:
    return fuzz.token_set_ratio(name, other, processor=utils.default_process)


def main_product(things: list[Thing], document: Document, heading: str) -> Thing | None:
    """Several descriptions of the one product, as in JSON-LD and again in microdata, are merged."""
    others = {other for thing in things for other in thing.things(*_LINKS_TO_OTHERS)}
    products = [thing for thing in things if _is_product(thing) and thing not in others][:_MAX_PRODUCTS]
    if not products:
        return _lone_offer(things)
    best = max(products, key=lambda product: _fit(product, document, heading))
    names = {product.text("name") for product in products} - {""}
    if not _is_the_subject(best, document, heading, is_alone=len(names) <= 1):
        return None
    return _merged(
        best, [product for product in products if product is not best and _is_same_product(product, best, document)]
    )


def _merged(best: Thing, duplicates: list[Thing]) -> Thing:
    """The duplicates fill in what `best` lacks. One with another SKU is a variant."""
    merged = Thing(best.types, dict(best.values))
    for other in duplicates:
        merged.values = other.values | {name: values for name, values in merged.values.items() if any(values)}
        if other.text("sku") and best.text("sku") and other.text("sku") != best.text("sku"):
            merged.values["hasvariant"] = [*merged.things("hasvariant"), other]
    return merged


def _is_product(thing: Thing) -> bool:
    return bool(thing.types & _PRODUCTS or (thing.types & _SOLD_WHEN_OFFERED and thing.things("offers")))


def _lone_offer(things: list[Thing]) -> Thing | None:
    owned = {offer for thing in things for offer in thing.things("offers", "makesoffer", "itemlistelement")}
    offers = [thing for thing in things if thing.types & {"offer", "aggregateoffer"} and thing not in owned]
    return Thing(values={"offers": [offers[0]]}) if len(offers) == 1 else None


def _address(product: Thing) -> str:
    return product.text("url") or next((offer.text("url") for offer in product.things("offers")), "")


def _is_elsewhere(product: Thing, document: Document) -> bool:
    return bool(_address(product)) and not document.is_here(_address(product))


def _fit(product: Thing, document: Document, heading: str) -> tuple[float, bool]:
    name = product.text("name")
    fit = max(likeness(name, heading), likeness(name, document.title)) + fuzz.ratio(name, heading) / 10
    if _is_elsewhere(product, document):
        fit -= 30
    return fit, bool(product.things("offers", "hasvariant"))


def _is_the_subject(product: Thing, document: Document, heading: str, is_alone: bool) -> bool:
    name, titles = product.text("name"), list(filter(None, (heading, document.title)))
    if document.is_here(_address(product)):
        return True
    if is_alone:
        return not _is_elsewhere(product, document) or any(likeness(name, title) >= _RELATED_NAME for title in titles)
    # A category's heading is contained in its products' names, so containment is not enough here.
    return any(
        fuzz.token_sort_ratio(name, title, processor=utils.default_process) >= _SAME_NAME
        or (name and name.casefold() in title.casefold())
        for title in titles
    )


def _is_same_product(product: Thing, best: Thing, document: Document) -> bool:
    same_name = product.text("name").casefold() == best.text("name").casefold()
    same_id = bool(best.text("@id")) and product.text("@id") == best.text("@id")
    return (same_name or same_id) and not _is_elsewhere(product, document)


def declared_currency(things: list[Thing], document: Document) -> str | None:
    codes = {thing.text("pricecurrency").upper() for thing in things} & CODES
    codes = codes or {document.meta.get(f"{name}:price:currency", "").upper() for name in ("product", "og")} & CODES
    return codes.pop() if len(codes) == 1 else None


def brand(product: Thing) -> str | None:
    names = [thing.text("name") for thing in product.things("brand", "manufacturer")]
    names = [product.text("brand"), *names, product.text("manufacturer")]
    return next((name for name in names if name and not _NOT_A_NAME.search(name)), None)


def picture(product: Thing, document: Document) -> str | None:
    for variant in (product, *product.things("hasvariant")):
        nested = [image.text("contenturl", "url", "@id") for image in variant.things("image")]
        if link := next(filter(None, map(document.link, [*map(str, variant.plain("image")), *nested])), None):
            return link
    return None


def rating(product: Thing) -> tuple[float | None, int | None]:
    """Stars out of 5, and the number of reviews."""
    for found in product.things("aggregaterating"):
        if value := stars(f"{found.text('ratingvalue')[:20]}/{found.text('bestrating') or 5}"):
            return value, count(found.text("reviewcount", "ratingcount"))
    return None, None

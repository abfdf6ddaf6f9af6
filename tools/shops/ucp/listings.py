"""A UCP product as a Listing."""

from typing import get_args

from shopper.domain.products import Delay, Listing, Variant
from shopper.tools.shops.ucp.reading import description_text, label, money, web_link
from shopper.tools.shops.ucp.responses import Media, Rating, UcpProduct, UcpVariant

_NOT_FOR_SALE = ("out_of_stock", "discontinued")
_EACH = "C62"  # the UN/CEFACT code for goods that are sold by the piece


def as_listing(product: UcpProduct, shop: str, notices: list[str]) -> Listing:
    """The shop's notices on the product, such as allergens, go before its description."""
    first = product.variants[0]
    return Listing(
        id=product.id,
        shop=shop,
        title=_title(product),
        brand=_brand(product),
        category=_category(product),
        url=web_link(product.url) or web_link(first.url),
        image=_picture([*product.media, *first.media]),
        rating=_stars(product.rating),
        review_count=product.rating.count if product.rating else None,
        description="\n".join(filter(None, [*notices, description_text(product.description)])),
        tags=tuple(map(label, product.tags)),
        variants=_variants(product),
        states_stock=any(_is_available(variant) is not None for variant in product.variants),
    )


def _title(product: UcpProduct) -> str:
    unit = product.variants[0].quantity_unit
    if not unit or unit.unit == _EACH:
        return label(product.title)
    return f"{label(product.title)} (per {label(unit.display_text or unit.unit)})"


def _brand(product: UcpProduct) -> str | None:
    """UCP has no field for it."""
    for name in ("brand", "vendor"):
        if isinstance(brand := product.metadata.get(name), str):
            return label(brand) or None
    return None


def _category(product: UcpProduct) -> str | None:
    """The first that is a name, and not a taxonomy's number or link."""
    names = [label(category.value) for category in product.categories]
    return next((name for name in names if not name.isdigit() and "://" not in name), None)


def _stars(rating: Rating | None) -> float | None:
    if not rating or rating.count == 0 or rating.value > rating.scale_max:
        return None
    return round(rating.value / rating.scale_max * 5, 2)


def _variants(product: UcpProduct) -> tuple[Variant, ...]:
    """Options must tell variants apart. Where the shop's do not, its titles do, or else its ids."""
    offered = [variant for variant in product.variants if variant.price.currency == product.variants[0].price.currency]
    namings = (
        [_options(variant) for variant in offered],
        [_options(variant) | {"Option": label(variant.title or variant.id)} for variant in offered],
        [_options(variant) | {"Option": f"{label(variant.title)} ({label(variant.id)})"} for variant in offered],
    )
    distinct = (each for each in namings if len({frozenset(options.items()) for options in each}) == len(each))
    return tuple(map(_variant, offered, next(distinct, namings[-1])))


def _options(variant: UcpVariant) -> dict[str, str]:
    named = [(label(option.name), label(option.label)) for option in variant.options]
    return dict(pair for pair in named if pair != ("Title", "Default Title"))  # Shopify's filler


def _variant(variant: UcpVariant, options: dict[str, str]) -> Variant:
    price = money(variant.price.amount, variant.price.currency)
    listed = variant.list_price
    is_reduced = listed and listed.currency == price.currency and listed.amount > price.amount
    old_price = price.replace(amount=listed.amount) if listed and is_reduced else None
    stock = 0 if _is_available(variant) is False else None
    delay = next((one for one in get_args(Delay) if one == variant.availability.status), None)
    image = _picture(variant.media)
    return Variant(
        options=options, price=price, old_price=old_price, stock=stock, ref=variant.id, delay=delay, image=image
    )


def _picture(media: list[Media]) -> str | None:
    return next(filter(None, (web_link(one.url) for one in media if one.type == "image")), None)


def _is_available(variant: UcpVariant) -> bool | None:
    stated = variant.availability
    if stated.available is not None:
        return stated.available
    return stated.status not in _NOT_FOR_SALE if stated.status else None

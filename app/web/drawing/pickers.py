"""A product's options as things to point at. The page's script follows the shopper's choices from the variants."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from shopper.app.web.drawing.pictures import Pictures
from shopper.app.web.drawing.swatches import swatch_colors
from shopper.domain.line_changes import color_option
from shopper.domain.options import is_color
from shopper.domain.orders import MAX_QUANTITY
from shopper.domain.products import Listing, Variant, option_values, picture_of

MAX_VARIANTS = 300  # with more, the chat asks for each option


class Swatch(NamedTuple):
    colors: list[str]
    picture: str | None


@dataclass(frozen=True)
class Option:
    name: str
    values: list[str]
    chosen: str | None
    swatches: list[Swatch]  # one for each value, or none


@dataclass(frozen=True)
class Picker:
    options: list[Option] = field(default_factory=list)
    variants: list[dict[str, object]] = field(default_factory=list)
    fixed: dict[str, str] = field(default_factory=dict)  # the options that have only one value


def picker_of(listing: Listing | None, chosen: Mapping[str, str], pictures: Pictures) -> Picker:
    if not listing or listing.external or len(listing.variants) > MAX_VARIANTS:
        return Picker()
    values = option_values(listing.variants)
    if any(variant.options.keys() != values.keys() for variant in listing.variants):
        return Picker()
    options = [
        Option(name, own, chosen.get(name), _swatches(listing, name, own, pictures))
        for name, own in values.items()
        if len(own) > 1
    ]
    options.sort(key=lambda option: not option.swatches)
    sources = [picture_of(listing, variant.options) for variant in listing.variants]
    links = {source: pictures.link(listing, source) for source in set(sources)}
    variants = [_facts(one, options, links[source]) for one, source in zip(listing.variants, sources, strict=True)]
    return Picker(options, variants, {name: own[0] for name, own in values.items() if len(own) == 1})


def _swatches(listing: Listing, name: str, values: list[str], pictures: Pictures) -> list[Swatch]:
    """Only where each value gets one of its own. Otherwise the words say more."""
    if name != color_option(listing):
        return []
    colors = [swatch_colors(value) for value in values]
    if all(colors) and len(set(map(tuple, colors))) == len(values):
        return [Swatch(own, None) for own in colors]
    sources = [picture_of(listing, {name: value}) for value in values]
    if is_color(name) and all(sources) and len(set(sources)) == len(values):
        return [Swatch([], pictures.link(listing, source)) for source in sources]
    return []


def _facts(variant: Variant, options: list[Option], picture: str | None) -> dict[str, object]:
    rule = variant.quantities
    return {
        "values": [variant.options[option.name] for option in options],
        "price": str(variant.price),
        "was": str(variant.old_price or ""),
        "amount": float(variant.price.major),
        "status": "Sold out" if not variant.in_stock else f"On {variant.delay}" if variant.delay else "",
        "picture": picture,
        "min": rule.minimum,
        "step": rule.step,
        "max": rule.nearest(MAX_QUANTITY, variant.stock) or 0,
    }

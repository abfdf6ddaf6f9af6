"""The controls for a product's options. The page's script uses the variants to update price and stock."""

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
    values_by_name = option_values(listing.variants)
    if any(variant.options.keys() != values_by_name.keys() for variant in listing.variants):
        return Picker()
    options = []
    fixed = {}
    for name, values in values_by_name.items():
        if len(values) == 1:
            fixed[name] = values[0]
        else:
            options.append(Option(name, values, chosen.get(name), _swatches(listing, name, values, pictures)))
    options.sort(key=lambda option: not option.swatches)  # colours first
    return Picker(options, _variant_data(listing, options, pictures), fixed)


def _variant_data(listing: Listing, options: list[Option], pictures: Pictures) -> list[dict[str, object]]:
    sources = [picture_of(listing, variant.options) for variant in listing.variants]
    links = {source: pictures.link(listing, source) for source in set(sources)}
    return [_facts(variant, options, links[source]) for variant, source in zip(listing.variants, sources, strict=True)]


def _swatches(listing: Listing, name: str, values: list[str], pictures: Pictures) -> list[Swatch]:
    """Empty unless each value gets a swatch that differs from the others. The names are shown instead."""
    if name != color_option(listing):
        return []
    colors = [swatch_colors(value) for value in values]
    if all(colors) and len(set(map(tuple, colors))) == len(values):
        return [Swatch(own, None) for own in colors]
    sources = [picture_of(listing, {name: value}) for value in values]
    if is_color(name) and all(sources) and len(set(sources)) == len(values):
        return [Swatch([], pictures.link(listing, source)) for source in sources]
    return []


def _stock_status(variant: Variant) -> str:
    if not variant.in_stock:
        return "Sold out"
    return f"On {variant.delay}" if variant.delay else ""


def _facts(variant: Variant, options: list[Option], picture: str | None) -> dict[str, object]:
    rule = variant.quantities
    return {
        "values": [variant.options[option.name] for option in options],
        "price": str(variant.price),
        "was": str(variant.old_price or ""),
        "amount": float(variant.price.major),
        "status": _stock_status(variant),
        "picture": picture,
        "min": rule.minimum,
        "step": rule.step,
        "max": rule.nearest(MAX_QUANTITY, variant.stock) or 0,
    }
